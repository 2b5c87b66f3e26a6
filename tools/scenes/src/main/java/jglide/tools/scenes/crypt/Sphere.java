package jglide.tools.scenes.crypt;

import java.util.List;
import jglide.tools.scenes.pipeline.Vec;

/** A bounding volume, or the reach of a light. */
public record Sphere(Vec centre, double radius) {
    /** Returns the sphere about the mean of some points that holds them all. */
    public static Sphere around(List<Vec> points) {
        Vec sum = new Vec(0, 0, 0);
        for (Vec point : points) {
            sum = sum.plus(point);
        }
        Vec centre = sum.times(1.0 / points.size());
        double radius = 0;
        for (Vec point : points) {
            radius = Math.max(radius, centre.distance(point));
        }
        return new Sphere(centre, radius);
    }

    /** Returns whether the two share any volume. */
    public boolean overlaps(Sphere other) {
        return centre.squaredDistance(other.centre) < (radius + other.radius) * (radius + other.radius);
    }
}
