package jglide.api.spi;

import java.util.Arrays;
import jglide.api.Vertex;

/** Cuts polygons to a window, one side after another. It reuses its vertices from one polygon to the next. */
final class PolygonClipper {
    /** Adding this to a coordinate leaves a float four bits of fraction. */
    private static final float SNAP = 1 << 19;

    private static final class Polygon {
        Vertex[] vertices = {};
        int count;

        Vertex append() {
            if (count == vertices.length) {
                vertices = Arrays.copyOf(vertices, 2 * count + 8);
                for (int i = count; i < vertices.length; i++) {
                    vertices[i] = new Vertex();
                }
            }
            return vertices[count++];
        }
    }

    private final Polygon halfway = new Polygon();
    private final Polygon result = new Polygon();
    private float minX, minY, maxX, maxY;

    void setWindow(float minX, float minY, float maxX, float maxY) {
        this.minX = minX;
        this.minY = minY;
        this.maxX = maxX;
        this.maxY = maxY;
    }

    boolean contains(Vertex vertex) {
        return vertex.x >= minX && vertex.x < maxX && vertex.y >= minY && vertex.y < maxY;
    }

    /** Returns how many of {@link #vertices} outline the part inside the window. They are snapped to sixteenths. */
    int clip(int count, Vertex[] vertices) {
        cut(count, vertices, WindowEdge.MAX_X, maxX, halfway);
        cut(halfway.count, halfway.vertices, WindowEdge.MAX_Y, maxY, result);
        cut(result.count, result.vertices, WindowEdge.MIN_X, minX, halfway);
        cut(halfway.count, halfway.vertices, WindowEdge.MIN_Y, minY, result);
        for (int i = 0; i < result.count; i++) {
            Vertex vertex = result.vertices[i];
            vertex.x = vertex.x + SNAP - SNAP;
            vertex.y = vertex.y + SNAP - SNAP;
        }
        return result.count;
    }

    Vertex[] vertices() {
        return result.vertices;
    }

    private static void cut(int count, Vertex[] vertices, WindowEdge edge, float limit, Polygon kept) {
        kept.count = 0;
        for (int i = 0; i < count; i++) {
            Vertex from = vertices[(i == 0 ? count : i) - 1];
            Vertex to = vertices[i];
            boolean endsInside = isInside(to, edge, limit);
            if (isInside(from, edge, limit) != endsInside) {
                Vertex crossing = kept.append();
                if (edge == WindowEdge.MIN_X || edge == WindowEdge.MAX_X) {
                    interpolate(from, to, (limit - from.x) / (to.x - from.x), crossing);
                    crossing.x = limit;
                } else {
                    interpolate(from, to, (limit - from.y) / (to.y - from.y), crossing);
                    crossing.y = limit;
                }
            }
            if (endsInside) {
                kept.append().set(to);
            }
        }
    }

    private static boolean isInside(Vertex vertex, WindowEdge edge, float limit) {
        return switch (edge) {
            case MAX_X -> vertex.x < limit;
            case MAX_Y -> vertex.y < limit;
            case MIN_X -> vertex.x > limit;
            case MIN_Y -> vertex.y > limit;
        };
    }

    private static void interpolate(Vertex from, Vertex to, float share, Vertex between) {
        between.x = mix(from.x, to.x, share);
        between.y = mix(from.y, to.y, share);
        between.r = mix(from.r, to.r, share);
        between.g = mix(from.g, to.g, share);
        between.b = mix(from.b, to.b, share);
        between.a = mix(from.a, to.a, share);
        between.ooz = mix(from.ooz, to.ooz, share);
        between.oow = mix(from.oow, to.oow, share);
        between.sow0 = mix(from.sow0, to.sow0, share);
        between.tow0 = mix(from.tow0, to.tow0, share);
        between.oow0 = mix(from.oow0, to.oow0, share);
        between.sow1 = mix(from.sow1, to.sow1, share);
        between.tow1 = mix(from.tow1, to.tow1, share);
        between.oow1 = mix(from.oow1, to.oow1, share);
    }

    private static float mix(float from, float to, float share) {
        return from + share * (to - from);
    }
}
