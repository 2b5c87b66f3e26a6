package jglide.voodoo.raster.data;

import java.util.function.IntUnaryOperator;

/**
 * The texture unit's reciprocal and logarithm, interpolated from tables of 513 entries.
 *
 * <p>Both depend only on a number's normalised form: its binary exponent, above the 17 bits that follow its leading
 * one. The exponent is 0 for a 32.32 number from 1/2 to just under 1.
 */
public final class Reciprocal {
    public static final int MANTISSA_BITS = 17;

    /** Bounds the share by which the reciprocal of a normalised number is too large: chords lie above the curve. */
    public static final double EXCESS = 1.001 * 0x1p-20;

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
        for (int i = 0; i < 512; i++) {
            chords[512 + i] = table.applyAsInt(i + 1) - table.applyAsInt(i);
            chords[i] = (table.applyAsInt(i) - chords[512 + i] * (512 + i)) << 8;
        }
        return chords;
    }

    /** Normalises a magnitude. The unit reads 48 bits of it, and the low 16 only if the high 16 are zero. */
    public static int normalise(long value) {
        long magnitude = Math.abs(value);
        int dropped = (magnitude & 0xFFFF_0000_0000L) != 0 ? 16 : 0, window = (int) (magnitude >> dropped);
        return window == 0 ? ZERO : (dropped << MANTISSA_BITS) + normaliseFraction(window);
    }

    /** Normalises a number that lies between 0 and 1. */
    public static int normaliseFraction(int fraction) {
        int zeros = Integer.numberOfLeadingZeros(fraction);
        return (fraction << zeros >>> (31 - MANTISSA_BITS)) - ((zeros + 1) << MANTISSA_BITS);
    }

    /** Bounds the share by which it is too small, up to a given number: the table, the interpolation and the result round down. */
    public static double shortfall(double most) {
        return 1.001 * (0x1p-20 + most * 0x1p-47);
    }

    /** Returns the reciprocal, with 15 fraction bits, of a 32.32 number. */
    public static long of(long value) {
        if (value > 0 && value < 1L << 32) {
            return ofFraction((int) value);
        }
        int normalised = normalise(value);
        if (normalised == ZERO) {
            return value < 0 ? 1L << 31 : Integer.MAX_VALUE;
        }
        long magnitude =
                (long) interpolate(RECIPROCALS, mantissa(normalised)) << 25 >> (31 + (normalised >> MANTISSA_BITS));
        return value < 0 ? -magnitude : magnitude;
    }

    /** Does the same, in fewer steps, for a number that lies between 0 and 1. */
    public static long ofFraction(int fraction) {
        int zeros = Integer.numberOfLeadingZeros(fraction);
        return (long) interpolate(RECIPROCALS, fraction << zeros >>> (31 - MANTISSA_BITS)) << zeros >> 6;
    }

    /** Returns the base 2 logarithm of a normalised number's reciprocal, with 8 fraction bits. */
    public static int logarithm(int normalised) {
        int fraction = (interpolate(LOGARITHMS, mantissa(normalised)) + (1 << 13)) >> 14;
        return ((1 - (normalised >> MANTISSA_BITS)) << 8) - fraction;
    }

    /**
     * Returns the logarithm's fraction as a table by a mantissa's top nine bits. It rises at most once between entries, so an
     * entry plus the other eight bits is the fraction in 8.8.
     */
    public static int[] logarithmSteps() {
        int[] steps = new int[512];
        for (int mantissa = 0; mantissa < 1 << MANTISSA_BITS; mantissa++) {
            // Summed over an entry's range, the fraction counts 256 times, and once more wherever it has risen.
            steps[mantissa >> 8] += 256 - logarithm(mantissa);
        }
        return steps;
    }

    private static int mantissa(int normalised) {
        return 1 << MANTISSA_BITS | (normalised & ((1 << MANTISSA_BITS) - 1));
    }

    private static int interpolate(int[] chords, int mantissa) {
        int index = mantissa >> 8 & 511;
        return (chords[index] + chords[512 + index] * mantissa) >> 8;
    }
}
