package jglide.tools.scenes.dungeon;

import java.util.List;
import jglide.tools.scenes.crypt.Face;
import jglide.tools.scenes.pipeline.Vec;

/**
 * The light on one polygon, in 16.16. Positions are relative to its first corner, which keeps them small.
 *
 * <p>With d the distance, R the radius and h the light's height above the plane, attenuation times cosine is
 * (1 - d/R) h/d. That is h/R, which is constant, times R/d - 1, which a table gives for d²/R². No root or division is
 * left.
 */
final class PolygonLight {
    static final int ONE = 1 << 16;

    /** The light that every surface has. */
    static final double AMBIENT = 0.16;

    /** The depth at which the fog, which is black, has taken all light. */
    static final int FOG_END = 2900;

    private static final int STEP_BITS = 4, STEP = 1 << STEP_BITS;

    /** R/d - 1 in 16.16, for d²/R² in steps of 1/4096. The first entry stands in for infinity. */
    private static final int[] FALLOFF = new int[ONE / STEP + 1];

    /** The fraction of light that passes the fog, in 16.16, for each whole unit of depth. */
    private static final int[] CLEARNESS = new int[FOG_END + 1];

    static {
        for (int i = 0; i < FALLOFF.length; i++) {
            FALLOFF[i] = fixed(1 / Math.sqrt(Math.max(i, 0.25) * STEP / ONE) - 1);
        }
        for (int depth = 0; depth <= FOG_END; depth++) {
            CLEARNESS[depth] = fixed(clearness(depth));
        }
    }

    /** One light. All fields are 16.16, except 1/R², which is 0.40. */
    private record Source(int x, int y, int z, long radiusSquared, long reciprocal, int intensity, long scale) {}

    private final Face face;
    private final List<Light> lights;
    private final Source[] sources;

    PolygonLight(Face face, List<Light> lights) {
        this.face = face;
        this.lights = lights;
        this.sources = new Source[lights.size()];
        for (int i = 0; i < sources.length; i++) {
            Light light = lights.get(i);
            Vec offset = light.position().minus(face.corners().getFirst());
            double squared = light.radius() * light.radius();
            sources[i] = new Source(
                    fixed(offset.x()),
                    fixed(offset.y()),
                    fixed(offset.z()),
                    (long) (squared * ONE),
                    (long) (0x1p40 / squared),
                    fixed(light.intensity()),
                    fixed(light.intensity() * face.heightOf(light.position()) / light.radius()));
        }
    }

    Face face() {
        return face;
    }

    List<Light> lights() {
        return lights;
    }

    /** Returns the light, from 0 to {@link #ONE}, at a point of the polygon that lies at a depth in whole units. */
    int at(int x, int y, int z, int depth) {
        int sum = (int) (AMBIENT * ONE);
        for (Source source : sources) {
            long dx = (long) x - source.x, dy = (long) y - source.y, dz = (long) z - source.z;
            long squared = dx * dx + dy * dy + dz * dz >> 16;
            if (squared < source.radiusSquared) {
                int ratio = (int) (squared * source.reciprocal >> 40), entry = ratio >> STEP_BITS;
                int falloff =
                        FALLOFF[entry] + ((FALLOFF[entry + 1] - FALLOFF[entry]) * (ratio & STEP - 1) >> STEP_BITS);
                sum += (int) Math.min(source.intensity, source.scale * falloff >> 16);
            }
        }
        return (int) ((long) Math.min(sum, ONE) * CLEARNESS[Math.max(0, Math.min(depth, FOG_END))] >> 16);
    }

    /** Returns the fraction of light that the fog leaves at a depth. */
    static double clearness(double depth) {
        return Math.max(0, 1 - depth * depth / (FOG_END * FOG_END));
    }

    static int fixed(double value) {
        return (int) (value * ONE);
    }
}
