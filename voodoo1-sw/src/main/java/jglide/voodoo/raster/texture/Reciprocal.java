package jglide.voodoo.raster.texture;

import java.util.function.IntUnaryOperator;

/**
 * The TMU's reciprocal and logarithm, which it interpolates from tables of 513 entries.
 *
 * <p>Both depend only on a number's <em>normalised form</em>: its binary exponent, above the 17 bits that follow its
 * leading one. The exponent is 0 for a 32.32 number from 1/2 to just under 1.
 */
public final class Reciprocal {
    static final int MANTISSA_BITS = 17;

    /** The form of a number too small for the tables. */
    private static final int ZERO = -999 << MANTISSA_BITS;

    /** The tables of 2^31 / (512 + i), and of log2(1 + i / 512) in 0.22, as {@linkplain #chords chords}. */
    private static final int[] RECIPROCALS = chords(i -> (int) ((1L << 31) / (512 + i))),
            LOGARITHMS = chords(i -> (int) (StrictMath.log(1 + i / 512.0) / StrictMath.log(2) * (1 << 22)));

    private Reciprocal() {}

    /**
     * Returns the lines between a table's entries, as functions of a mantissa with its leading one: first their 512
     * offsets, then their slopes. The offsets wrap, but a line's value fits 24.8.
     */
    private static int[] chords(IntUnaryOperator table) {
        int[] chords = new int[1024];
        for (int i = 0, entry = table.applyAsInt(0); i < 512; entry += chords[512 + i++]) {
            chords[512 + i] = table.applyAsInt(i + 1) - entry;
            chords[i] = (entry - chords[512 + i] * (512 + i)) << 8;
        }
        return chords;
    }

    /** Normalises a magnitude. The TMU reads 48 bits of it, and the low 16 only if the high 16 are zero. */
    public static int normalise(long value) {
        long read = Math.abs(value) & 0xFFFF_FFFF_FFFFL;
        read &= ~(-(read >>> 32) >>> 48);
        int zeros = Long.numberOfLeadingZeros(read);
        return read == 0 ? ZERO : (int) (read << zeros >>> (63 - MANTISSA_BITS)) + ((31 - zeros) << MANTISSA_BITS);
    }

    /** Returns the reciprocal, with 15 fraction bits, of a 32.32 number. */
    public static long of(long value) {
        if (value > 0 && value < 1L << 32) {
            // The usual case takes fewer steps.
            int zeros = Integer.numberOfLeadingZeros((int) value);
            return (long) interpolate(RECIPROCALS, (int) value << zeros >>> (31 - MANTISSA_BITS)) << zeros >> 6;
        }
        int normalised = normalise(value);
        if (normalised == ZERO) {
            return value < 0 ? 1L << 31 : Integer.MAX_VALUE;
        }
        long magnitude = (long) interpolate(RECIPROCALS, normalised) << 25 >> (31 + (normalised >> MANTISSA_BITS));
        return value < 0 ? -magnitude : magnitude;
    }

    /** Returns the base 2 logarithm of a normalised number's reciprocal, with 8 fraction bits. */
    public static int logarithm(int normalised) {
        int fraction = (interpolate(LOGARITHMS, normalised) + (1 << 13)) >> 14;
        return ((1 - (normalised >> MANTISSA_BITS)) << 8) - fraction;
    }

    private static int interpolate(int[] chords, int normalised) {
        int mantissa = 1 << MANTISSA_BITS | (normalised & ((1 << MANTISSA_BITS) - 1)), index = normalised >> 8 & 511;
        return (chords[index] + chords[512 + index] * mantissa) >> 8;
    }
}
