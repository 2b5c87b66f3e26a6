package jglide.tools.scenes.torches;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import jglide.tools.scenes.crypt.Face;
import jglide.tools.scenes.crypt.Sphere;
import jglide.tools.scenes.pipeline.Corner;
import jglide.tools.scenes.pipeline.Vec;

/** Polygons whose vertices store an ambient colour. Coplanar polygons share their vertices, which are lit only once. */
public final class LitMesh {
    private record Key(Vec position, Vec normal) {}

    private final List<Face> faces;
    private final int[][] indices;
    private final List<Vec> positions = new ArrayList<>(), ambients = new ArrayList<>();
    private final Corner[] corners;

    /** By vertex: its share of the light being added, and what the correction adds to that. */
    private final double[] shares, boosts;

    /** Takes a function that gives the ambient red, green and blue for a position and a normal. */
    public LitMesh(List<Face> faces, BinaryOperator<Vec> ambient) {
        this.faces = List.copyOf(faces);
        this.indices = new int[faces.size()][];
        Map<Key, Integer> known = new HashMap<>();
        for (int i = 0; i < indices.length; i++) {
            Vec normal = faces.get(i).normal();
            indices[i] = faces.get(i).corners().stream()
                    .mapToInt(position -> known.computeIfAbsent(new Key(rounded(position), rounded(normal)), _ -> {
                        positions.add(position);
                        ambients.add(ambient.apply(position, normal));
                        return positions.size() - 1;
                    }))
                    .toArray();
        }
        this.corners = new Corner[positions.size()];
        Arrays.setAll(corners, _ -> new Corner());
        this.shares = new double[corners.length];
        this.boosts = new double[corners.length];
    }

    /** Returns the polygons. */
    public List<Face> faces() {
        return faces;
    }

    /** Returns the vertices. Their colours are set by {@link #light}, and their positions are the caller's to set. */
    public List<Corner> vertices() {
        return Arrays.asList(corners);
    }

    /** Returns the world position of one of the {@link #vertices}. */
    public Vec position(int vertex) {
        return positions.get(vertex);
    }

    /** Returns the vertex at one corner of one polygon. */
    public Corner vertex(int face, int corner) {
        return corners[indices[face][corner]];
    }

    /** Gives each vertex its ambient colour plus its share of each light, up to 255. */
    public void light(List<PointLight> lights, boolean correctLargePolygons) {
        for (int i = 0; i < corners.length; i++) {
            Vec ambient = ambients.get(i);
            corners[i].color(Math.min(255, ambient.x()), Math.min(255, ambient.y()), Math.min(255, ambient.z()));
        }
        for (PointLight light : lights) {
            add(light, correctLargePolygons);
        }
    }

    private void add(PointLight light, boolean correct) {
        for (int i = 0; i < corners.length; i++) {
            shares[i] = light.share(positions.get(i).squaredDistance(light.position()));
            boosts[i] = 0;
        }
        for (int face = 0; face < indices.length && correct; face++) {
            boost(face, light);
        }
        Vec color = light.color();
        for (int i = 0; i < corners.length; i++) {
            double share = shares[i] + boosts[i];
            if (share > 0) {
                Corner corner = corners[i];
                corner.color(
                        Math.min(255, corner.r + share * color.x()),
                        Math.min(255, corner.g + share * color.y()),
                        Math.min(255, corner.b + share * color.z()));
            }
        }
    }

    /**
     * Gives a polygon's vertices part of the light that they miss: the more, the nearer the light is and the larger the
     * polygon. Each vertex takes only its largest boost, which limits the spill onto the neighbours.
     */
    private void boost(int index, PointLight light) {
        Face face = faces.get(index);
        if (!face.bounds().overlaps(new Sphere(light.position(), light.radius()))) {
            return;
        }
        // For a light over the polygon, this is its distance from the plane. For one beside it, it is greater.
        double distance = face.distanceTo(light.position()), brightest = 0;
        for (int vertex : indices[index]) {
            brightest = Math.max(brightest, shares[vertex]);
        }
        double missed = light.share(distance * distance) - brightest;
        double boost = missed * face.area() / (face.area() + 2 * light.radius() * light.radius());
        for (int vertex : indices[index]) {
            boosts[vertex] = Math.max(boosts[vertex], boost);
        }
    }

    private static Vec rounded(Vec vector) {
        return new Vec(Math.round(vector.x() * 256), Math.round(vector.y() * 256), Math.round(vector.z() * 256));
    }
}
