package jglide.voodoo.chip;

/** What the float registers do to their values: truncate toward zero, wrap, and far beyond that saturate. */
final class FixedPoint {
    private FixedPoint() {}

    /** Converts to 32 bits, where {@code one} is the power of two that stands for 1. */
    static int toInt(float value, float one) {
        float scaled = value * one;
        if (Math.abs(scaled) < 0x1p55f) {
            return (int) (long) scaled;
        }
        return Float.floatToRawIntBits(value) < 0 ? -Integer.MAX_VALUE : Integer.MAX_VALUE;
    }

    /** Converts to 32.32. */
    static long toLong(float value) {
        if (Math.abs(value) < 0x1p31f) {
            return (long) (value * 0x1p32f);
        }
        int bits = Float.floatToRawIntBits(value), shift = Math.getExponent(value) + 32 - 23;
        long magnitude = shift < 64 ? (long) (bits & 0x7FFFFF | 0x800000) << shift : Long.MAX_VALUE;
        return bits < 0 ? -magnitude : magnitude;
    }
}
