package jglide.tools.scenes.torches;

import jglide.tools.scenes.pipeline.Vec;

/**
 * A light whose share at a point depends on the distance alone, whichever way the surface faces.
 *
 * @param color red, green and blue at the light itself; over 255 widens the spot that is fully lit
 * @param radius the distance at which it has faded to nothing
 */
public record PointLight(Vec position, Vec color, double radius) {
    private static final int STEPS = 1024;

    /** The distance table. Its index is the squared distance, which saves the root. */
    private static final float[] SHARES = new float[STEPS];

    static {
        for (int i = 0; i < STEPS; i++) {
            double left = 1 - Math.sqrt((double) i / STEPS);
            SHARES[i] = (float) (left * left);
        }
    }

    /** Returns how much of the colour, from 0 to 1, arrives at a squared distance. */
    public double share(double squaredDistance) {
        double index = squaredDistance * (STEPS / (radius * radius));
        return index < STEPS ? SHARES[(int) index] : 0;
    }
}
