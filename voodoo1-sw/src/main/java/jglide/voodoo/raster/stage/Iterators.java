package jglide.voodoo.raster.stage;

/** How the chip narrows an iterator that has left its range. */
public final class Iterators {
    private Iterators() {}

    /**
     * Keeps the low {@code bits} of an iterator's integer part, which has {@code width} bits. One step past either end
     * is taken for that end; anything further wraps.
     */
    public static int narrow(int integer, int width, int bits) {
        int all = (1 << width) - 1;
        int value = integer & all;
        int justBelow = ((value ^ all) - 1) >> 31;
        int justAbove = ((value ^ (1 << bits)) - 1) >> 31;
        return (value - justBelow + justAbove) & ((1 << bits) - 1);
    }

    /** Narrows a 12.12 colour iterator to a byte. */
    public static int color(int iterator) {
        return narrow(iterator >> 12, 12, 8);
    }
}
