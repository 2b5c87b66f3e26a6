package jglide.tools.scenes.dungeon;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import jglide.tools.scenes.crypt.Face;
import jglide.tools.scenes.crypt.Sphere;
import jglide.tools.scenes.pipeline.Vec;

/**
 * A light without a colour, which fades evenly with distance.
 *
 * @param radius the distance at which it has faded to nothing, from 1 to 8,192
 * @param intensity what it gives a surface that touches it, from 0 to 16; 1 is full light
 */
public record Light(Vec position, double radius, double intensity) {
    /** The most lights that one polygon gets. */
    public static final int PER_POLYGON = 4;

    /** Lights merge if their heights differ by no more than this, in world units. */
    private static final double SAME_HEIGHT = 16;

    /** They must also be within this fraction of the smaller radius. */
    private static final double OVERLAP = 0.25;

    /** Refuses what would overflow 16.16. */
    public Light {
        if (!(radius >= 1 && radius <= 8192 && intensity >= 0 && intensity <= 16)) {
            throw new IllegalArgumentException("a light has a radius from 1 to 8192 and an intensity from 0 to 16");
        }
    }

    /** Replaces each group of lights that are linked by near neighbours with one light at their mean position. */
    public static List<Light> merged(List<Light> lights) {
        List<Light> left = new ArrayList<>(lights), merged = new ArrayList<>();
        while (!left.isEmpty()) {
            List<Light> group = new ArrayList<>(List.of(left.removeFirst()));
            for (int i = 0; i < group.size(); i++) {
                Light member = group.get(i);
                group.addAll(left.stream().filter(member::mergesWith).toList());
                left.removeIf(member::mergesWith);
            }
            merged.add(combined(group));
        }
        return merged;
    }

    /** Returns those lights that reach a polygon: the four strongest at most, strongest first. */
    public static List<Light> strongestOn(Face face, List<Light> lights) {
        record Candidate(Light light, double strength) {}
        List<Candidate> candidates = new ArrayList<>();
        for (Light light : lights) {
            double strength = light.strengthOn(face);
            if (strength > 0) {
                candidates.add(new Candidate(light, strength));
            }
        }
        candidates.sort(Comparator.comparingDouble(Candidate::strength).reversed());
        return candidates.stream().limit(PER_POLYGON).map(Candidate::light).toList();
    }

    /** Returns its strength at a polygon's nearest point, or 0 if it is culled. The cheap tests come first. */
    double strengthOn(Face face) {
        if (!reach().overlaps(face.bounds()) || face.heightOf(position) <= 0) {
            return 0;
        }
        return intensity * Math.max(0, 1 - face.distanceTo(position) / radius);
    }

    /** Returns the volume that it lights. */
    public Sphere reach() {
        return new Sphere(position, radius);
    }

    private boolean mergesWith(Light other) {
        return Math.abs(position.y() - other.position.y()) <= SAME_HEIGHT
                && position.distance(other.position) <= OVERLAP * Math.min(radius, other.radius);
    }

    /** The merged light is as bright as the brightest of the group, and reaches as far as any of them. */
    private static Light combined(List<Light> group) {
        Vec centre = Sphere.around(group.stream().map(Light::position).toList()).centre();
        double radius = 0, intensity = 0;
        for (Light light : group) {
            radius = Math.max(radius, light.radius + centre.distance(light.position));
            intensity = Math.max(intensity, light.intensity);
        }
        return new Light(centre, radius, intensity);
    }
}
