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

    /** Does the same to a plane of iterators in 12.4, in place, making it a channel. */
    static void narrowColors(char[] plane, int end) {
        for (int i = 0; i < end; i++) {
            int level = plane[i] >>> 4;
            plane[i] = (char) (level | (((level ^ 0xFFF) - 1) & 0x8000) | (((level ^ 0x100) - 1) & 0x4000));
        }
        for (int i = 0; i < end; i++) {
            plane[i] = (char) ((plane[i] + (plane[i] >>> 15) - (plane[i] >>> 14 & 1)) << 8);
        }
    }

    /** Stores 16 bits of an iterator in each lane of a chunk. Spelt out, this has one bounds check and no loop. */
    static void ramp(int value, int step, int shift, char[] out, int first) {
        out[first + 7] = (char) ((value + 7 * step) >> shift);
        out[first] = (char) (value >> shift);
        out[first + 1] = (char) ((value + step) >> shift);
        out[first + 2] = (char) ((value + 2 * step) >> shift);
        out[first + 3] = (char) ((value + 3 * step) >> shift);
        out[first + 4] = (char) ((value + 4 * step) >> shift);
        out[first + 5] = (char) ((value + 5 * step) >> shift);
        out[first + 6] = (char) ((value + 6 * step) >> shift);
    }
}
