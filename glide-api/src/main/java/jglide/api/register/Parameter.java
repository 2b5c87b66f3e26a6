package jglide.api.register;

/** The iterated parameters, as offsets from a block of start or gradient registers. */
public final class Parameter {
    public static final int RED = 0;
    public static final int GREEN = 1;
    public static final int BLUE = 2;
    public static final int Z = 3;
    public static final int ALPHA = 4;
    public static final int S = 5;
    public static final int T = 6;
    public static final int W = 7;
    public static final int COUNT = 8;

    private Parameter() {}
}
