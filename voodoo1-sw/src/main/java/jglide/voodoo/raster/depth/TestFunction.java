package jglide.voodoo.raster.depth;

/** The eight functions of the depth test and the alpha test. Each has a bit for every outcome that passes. */
public final class TestFunction {
    public static final int LESS = 1, EQUAL = 2, GREATER = 4;
    public static final int NEVER = 0, NOT_EQUAL = LESS | GREATER, ALWAYS = LESS | EQUAL | GREATER;

    private TestFunction() {}

    /** Returns 1 if a value passes against a reference, and else 0. */
    static int passes(int function, int value, int reference) {
        return function >> (1 + Integer.signum(value - reference)) & 1;
    }
}
