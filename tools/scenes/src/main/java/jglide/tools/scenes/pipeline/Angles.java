package jglide.tools.scenes.pipeline;

/** The terrain engine's sine table. Angles are whole numbers, and wrap. */
public final class Angles {
    /** Angle units in a full turn. */
    public static final int TURN = 2048;

    /** The engine's value, which is a little short of 2 pi. */
    private static final double RADIANS_PER_TURN = 6.2831852;

    private static final int QUARTER = TURN / 4;
    private static final float[] SINES = new float[TURN + QUARTER];

    static {
        for (int n = 0; n < SINES.length; n++) {
            SINES[n] = (float) StrictMath.sin(n * RADIANS_PER_TURN / TURN);
        }
    }

    private Angles() {}

    /** Returns the table's entry for an angle. */
    public static float sin(int angle) {
        return SINES[angle & TURN - 1];
    }

    /** Returns the entry a quarter turn further on. */
    public static float cos(int angle) {
        return SINES[(angle & TURN - 1) + QUARTER];
    }

    /** Returns the nearest angle whose sine and cosine are in this ratio. */
    public static int of(double sine, double cosine) {
        return (int) Math.round(StrictMath.atan2(sine, cosine) * TURN / RADIANS_PER_TURN);
    }
}
