package jglide.tools.scenes.pipeline;

import java.util.ArrayList;
import java.util.List;
import jglide.api.Vertex;

/**
 * Clips convex polygons to the view, projects them, and submits them as fans. The engine that it follows computes on an
 * x87, so the arithmetic is {@code double}, narrowed wherever that engine stores a value.
 */
public final class GeometryPipeline {
    /** The bias added to x and y. Floats of this size are 1/16 apart, so the sum is snapped to 1/16 of a pixel. */
    public static final float BIAS = 786432;

    private static final int NEAR = 0, FAR = 1, LEFT = 2, RIGHT = 3, TOP = 4, BOTTOM = 5, PLANES = 6;
    private static final double CENTRE_X = GlideWindow.WIDTH / 2.0, CENTRE_Y = GlideWindow.HEIGHT / 2.0;
    private final float near, far;
    private final List<Corner> supply = new ArrayList<>();
    private final Vertex anchor = new Vertex();
    private final Vertex[] rim = {new Vertex(), new Vertex()};
    private List<Corner> polygon = new ArrayList<>(), clipped = new ArrayList<>();
    private int supplied;

    /** Creates a pipeline that keeps depths from {@code near} to {@code far}, both included. */
    public GeometryPipeline(float near, float far) {
        this.near = near;
        this.far = far;
    }

    /** Adds a corner to the next polygon, and returns it for the caller to fill. */
    public Corner corner() {
        Corner corner = spareCorner();
        polygon.add(corner);
        return corner;
    }

    /** Sends the visible part of the polygon to a sink, and starts the next polygon. */
    public void draw(TriangleSink sink) {
        int anyOutside = 0, allOutside = -1;
        for (int i = 0; i < polygon.size(); i++) {
            int outside = planesExcluding(polygon.get(i));
            anyOutside |= outside;
            allOutside &= outside;
        }
        if (allOutside == 0) {
            for (int plane = 0; plane < PLANES && anyOutside != 0; plane++) {
                clip(plane);
            }
            submit(sink);
        }
        polygon.clear();
        supplied = 0;
    }

    /** Returns whether a corner is in view. A corner on a clipping plane counts as in view. */
    public boolean contains(Corner corner) {
        return planesExcluding(corner) == 0;
    }

    /** Fills a vertex from a corner in front of the camera, and returns it. */
    public static Vertex project(Corner corner, Vertex vertex) {
        float oow = (float) (1.0 / corner.z);
        // X is stored once before the bias is added. Y is not, and so rounds once only.
        float x = (float) ((double) corner.x * oow * CENTRE_X + CENTRE_X);
        vertex.x = x + BIAS;
        vertex.y = (float) ((double) corner.y * oow * CENTRE_Y + CENTRE_Y + BIAS);
        vertex.r = corner.r;
        vertex.g = corner.g;
        vertex.b = corner.b;
        vertex.oow = oow;
        vertex.sow0 = corner.s * oow;
        vertex.tow0 = corner.t * oow;
        return vertex;
    }

    private void submit(TriangleSink sink) {
        for (int i = 0; i < polygon.size(); i++) {
            Vertex latest = project(polygon.get(i), i == 0 ? anchor : rim[i & 1]);
            if (i >= 2) {
                sink.triangle(anchor, rim[~i & 1], latest);
            }
        }
    }

    private int planesExcluding(Corner corner) {
        float x = corner.x, y = corner.y, z = corner.z;
        int depth = (z < near ? 1 << NEAR : 0) | (z > far ? 1 << FAR : 0);
        int across = (z < -x ? 1 << LEFT : 0) | (z < x ? 1 << RIGHT : 0);
        return depth | across | (z < -y ? 1 << TOP : 0) | (z < y ? 1 << BOTTOM : 0);
    }

    private double clearance(Corner corner, int plane) {
        double z = corner.z;
        return switch (plane) {
            case NEAR -> z - near;
            case FAR -> far - z;
            case LEFT -> z + corner.x;
            case RIGHT -> z - corner.x;
            case TOP -> z + corner.y;
            default -> z - corner.y;
        };
    }

    private void clip(int plane) {
        List<Corner> kept = clipped;
        kept.clear();
        for (int i = 0; i < polygon.size(); i++) {
            Corner from = polygon.get(i), to = polygon.get(i + 1 < polygon.size() ? i + 1 : 0);
            boolean fromInside = clearance(from, plane) >= 0, toInside = clearance(to, plane) >= 0;
            if (fromInside) {
                kept.add(from);
            }
            if (fromInside != toInside) {
                // Interpolate from the inside corner, so that two polygons cut a shared edge at the same point.
                kept.add(fromInside ? crossing(from, to, plane) : crossing(to, from, plane));
            }
        }
        clipped = polygon;
        polygon = kept;
    }

    private Corner crossing(Corner in, Corner out, int plane) {
        double inside = clearance(in, plane), fraction = inside / (inside - clearance(out, plane));
        Corner corner = spareCorner();
        corner.x = mix(in.x, out.x, fraction);
        corner.y = mix(in.y, out.y, fraction);
        corner.z = switch (plane) {
            case NEAR -> near;
            case FAR -> far;
            case LEFT -> -corner.x;
            case RIGHT -> corner.x;
            case TOP -> -corner.y;
            default -> corner.y;
        };
        return corner.color(mix(in.r, out.r, fraction), mix(in.g, out.g, fraction), mix(in.b, out.b, fraction))
                .texel(mix(in.s, out.s, fraction), mix(in.t, out.t, fraction));
    }

    private static float mix(double from, double to, double fraction) {
        return (float) (from + (to - from) * fraction);
    }

    private Corner spareCorner() {
        if (supplied == supply.size()) {
            supply.add(new Corner());
        }
        return supply.get(supplied++);
    }
}
