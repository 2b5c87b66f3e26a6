package jglide.voodoo.raster.data;

/**
 * Any of the chip's eight comparisons as one addition and one signed compare: {@code incoming - reference + bias(f) <
 * limit(f)}, where the addition may wrap. The operands have at most 24 bits.
 */
public final class Comparison {
    public static final int NEVER = 0;
    public static final int NOT_EQUAL = 5;
    public static final int ALWAYS = 7;

    private static final int FAR = 1 << 25;

    /** For each function, the differences that pass: the first, and how many follow it, wrapping if need be. */
    private static final int[] FIRST = {0, -FAR, 0, -FAR, 1, 1, 0, -FAR};

    private static final int[] COUNT = {0, FAR, 1, FAR + 1, FAR, -1, FAR, 2 * FAR};

    private Comparison() {}

    public static int bias(int function) {
        return Integer.MIN_VALUE - FIRST[function];
    }

    public static int limit(int function) {
        return Integer.MIN_VALUE + COUNT[function];
    }
}
