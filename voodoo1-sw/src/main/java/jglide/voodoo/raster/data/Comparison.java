package jglide.voodoo.raster.data;

/** The chip's eight comparisons: a bit for each outcome that passes. */
public final class Comparison {
    public static final int LESS = 1, EQUAL = 2, GREATER = 4;
    public static final int NEVER = 0, NOT_EQUAL = LESS | GREATER, ALWAYS = LESS | EQUAL | GREATER;

    private Comparison() {}
}
