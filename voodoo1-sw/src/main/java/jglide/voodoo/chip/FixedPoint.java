package jglide.voodoo.chip;

/** Converts as the float registers do. They truncate toward zero; a value out of range wraps, and a huge one saturates. */
final class FixedPoint {
    private FixedPoint() {}

    /** Converts to 32 bits, where {@code one} is the power of two that stands for 1. */
    static int toInt(float value, float one) {
        float scaled = value * one;
        return Math.abs(scaled) < 0x1p31f ? (int) scaled : outOfRange(value, one);
    }

    private static int outOfRange(float value, float one) {
        if (Math.abs(value * one) < 0x1p55f) {
            return (int) (long) (value * one);
        }
        return Float.floatToRawIntBits(value) < 0 ? -Integer.MAX_VALUE : Integer.MAX_VALUE;
    }

    /** Converts to 32.32. */
    static long toLong(float value) {
        return Math.abs(value) < 0x1p31f ? (long) (value * 0x1p32f) : outOfRange(value);
    }

    private static long outOfRange(float value) {
        int bits = Float.floatToRawIntBits(value), shift = Math.getExponent(value) + 32 - 23;
        long magnitude = shift < 64 ? (long) (bits & 0x7FFFFF | 0x800000) << shift : Long.MAX_VALUE;
        return bits < 0 ? -magnitude : magnitude;
    }
}
