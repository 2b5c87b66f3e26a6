package jglide.tools.scenes.terrain;

import jglide.tools.scenes.pipeline.Angles;
import jglide.tools.scenes.pipeline.Corner;
import jglide.tools.scenes.pipeline.Vec;

/** Lights terrain vertices with an ambient colour and one directional light. */
public final class Sunlight {
    private static final double LENGTH = 16000;

    private final int ambient, sun;
    private final Vec direction;

    /** Takes two colours as {@code 0xRRGGBB}, and the way the light travels. A zero vector leaves only the ambient. */
    public Sunlight(int ambient, int sun, Vec way) {
        this.ambient = ambient;
        this.sun = sun;
        // Round the length to a float before dividing. Only that gives the published direction to the last bit.
        float length = (float) way.length();
        this.direction = length == 0 ? way : new Vec(way.x() / length, way.y() / length, way.z() / length).stored();
    }

    /** Returns a world's light. */
    public static Sunlight of(World world) {
        return new Sunlight(world.ambient(), world.sun(), way(world.sunAngle(), world.sunSkew()));
    }

    /** Returns the vector of whole numbers that the engine makes of a world's two angles. */
    public static Vec way(int angle, int skew) {
        return new Vec((int) (Angles.sin(angle) * LENGTH), (int) (Angles.cos(angle) * LENGTH), (int)
                (Angles.sin(skew) * LENGTH));
    }

    /** Returns the normalised direction. */
    public Vec direction() {
        return direction;
    }

    /** Sets a corner's colour for a normal, which is taken as it is, whatever its length. Returns the corner. */
    public Corner light(Vec normal, Corner corner) {
        double weight = Math.max(0, -direction.dot(normal));
        return corner.color(channel(16, weight), channel(8, weight), channel(0, weight));
    }

    private double channel(int shift, double weight) {
        return Math.min(255, (ambient >> shift & 0xFF) + weight * (sun >> shift & 0xFF));
    }
}
