package jglide.tools.scenes.crypt;

import java.util.List;
import jglide.tools.scenes.pipeline.Vec;

/** A bounding volume, or the reach of a light. */
public record Sphere(Vec centre, double radius) {
    /** Returns the sphere about the mean of some points that holds them all. */
    public static Sphere around(List<Vec> points) {
        Vec centre = points.stream().reduce(new Vec(0, 0, 0), Vec::plus).times(1.0 / points.size());
        return new Sphere(
                centre, points.stream().mapToDouble(centre::distance).max().orElse(0));
    }

    /** Returns whether the two share any volume. */
    public boolean overlaps(Sphere other) {
        return centre.squaredDistance(other.centre) < (radius + other.radius) * (radius + other.radius);
    }
}
