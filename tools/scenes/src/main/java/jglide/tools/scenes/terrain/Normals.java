package jglide.tools.scenes.terrain;

import jglide.tools.scenes.pipeline.Vec;

/** The engine's way to normalise, by a reciprocal square root that keeps seven bits of fraction. */
public final class Normals {
    private static final int FRACTIONS = 128, DROPPED_BITS = 16, EXPONENT_SHIFT = 23;

    /** The fractions of the results: for arguments from 1 to 2, then from 2 to 4. */
    private static final byte[] TABLE = new byte[2 * FRACTIONS];

    static {
        for (int i = 0; i < TABLE.length; i++) {
            double argument = Math.scalb(1 + (double) (i % FRACTIONS) / FRACTIONS, i / FRACTIONS);
            TABLE[i] = (byte) fraction((float) (1 / Math.sqrt(argument)));
        }
    }

    private Normals() {}

    /** Returns about {@code 1 / sqrt(value)} for a positive value, within 0.8%. */
    public static float reciprocalRoot(float value) {
        int exponent = Math.getExponent(value);
        int entry = TABLE[fraction(value) + FRACTIONS * (exponent & 1)];
        int biasedExponent = (entry == 0 ? 254 : 253) - exponent >> 1;
        return Float.intBitsToFloat(biasedExponent << EXPONENT_SHIFT | entry << DROPPED_BITS);
    }

    /** Returns a vector of floats scaled to about length 1. */
    public static Vec normalised(Vec vector) {
        return vector.times(reciprocalRoot((float) vector.dot(vector))).stored();
    }

    /** Returns the normal of a triangle whose corners run clockwise when seen from above. */
    public static Vec ofFace(Vec a, Vec b, Vec c) {
        return normalised(c.minus(a).stored().cross(b.minus(a).stored()).stored());
    }

    private static int fraction(float value) {
        return Float.floatToRawIntBits(value) >> DROPPED_BITS & FRACTIONS - 1;
    }
}
