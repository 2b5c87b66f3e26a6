package jglide.api.spi;

/** Fills fog tables, in Glide's single-precision arithmetic. */
final class FogTables {
    static final int ENTRIES = 64;

    private FogTables() {}

    /** Four entries span each doubling of w, evenly spaced in 1/w. */
    static float distance(int index) {
        return Math.scalb(8f, index >> 2) / (8 - (index & 3));
    }

    static void exponential(byte[] table, float density, boolean squared) {
        float scale = 1 / absorbed(ENTRIES - 1, density, squared);
        for (int i = 0; i < ENTRIES; i++) {
            table[i] = entry(absorbed(i, density, squared) * scale);
        }
    }

    static void linear(byte[] table, float nearW, float farW) {
        for (int i = 0; i < ENTRIES; i++) {
            table[i] = entry((distance(i) - nearW) / (farW - nearW));
        }
    }

    private static float absorbed(int index, float density, boolean squared) {
        float depth = density * distance(index);
        return 1 - (float) StrictMath.exp(squared ? -(depth * depth) : -depth);
    }

    private static byte entry(float fraction) {
        return (byte) (int) (Math.clamp(fraction, 0f, 1f) * 255);
    }
}
