package jglide.tools.scenes.spans;

import java.util.Arrays;
import jglide.api.Vertex;
import jglide.tools.scenes.pipeline.GeometryPipeline;
import jglide.tools.scenes.pipeline.TriangleSink;

/** A projected convex polygon. Its values are interpolated down its edges, and then along each row. */
final class ScreenPolygon {
    /** Subtracted from Glide's x and y, so that pixel centres are whole numbers. It is exact as a float. */
    static final float ORIGIN = GeometryPipeline.BIAS + 0.5f;

    /** The fields of a corner. */
    private static final int X = 0, Y = 1, FIRST = 2, SECOND = 3, THIRD = 4, OOW = 5, SOW = 6, TOW = 7, FIELDS = 8;

    int material, tag;

    /** Whether any of its pixels is in front. */
    boolean shows;

    private float[] corners = new float[4 * FIELDS];
    private int end;

    void start(int newMaterial, int newTag) {
        material = newMaterial;
        tag = newTag;
        shows = false;
        end = 0;
    }

    int size() {
        return end / FIELDS;
    }

    float x(int corner) {
        return corners[corner * FIELDS + X];
    }

    float y(int corner) {
        return corners[corner * FIELDS + Y];
    }

    /** Adds a corner. With {@code overZ}, its three values are divided by z. */
    void add(Vertex vertex, boolean overZ) {
        if (end == corners.length) {
            corners = Arrays.copyOf(corners, 2 * end);
        }
        float scale = overZ ? vertex.oow : 1;
        corners[end + X] = vertex.x - ORIGIN;
        corners[end + Y] = vertex.y - ORIGIN;
        corners[end + FIRST] = vertex.r * scale;
        corners[end + SECOND] = vertex.g * scale;
        corners[end + THIRD] = vertex.b * scale;
        corners[end + OOW] = vertex.oow;
        corners[end + SOW] = vertex.sow0;
        corners[end + TOW] = vertex.tow0;
        end += FIELDS;
    }

    /** Registers its plane of 1/z: the mean of its triangles' planes, weighted by area. Returns false if it has no area. */
    boolean declareTo(VisibleRuns runs, int owner) {
        double area = 0, across = 0, down = 0;
        for (int b = FIELDS, c = b + FIELDS; c < end; b = c, c += FIELDS) {
            area += cross(b, c, X, Y);
            across += cross(b, c, OOW, Y);
            down += cross(b, c, X, OOW);
        }
        if (area != 0) {
            double stepX = across / area, stepY = down / area;
            runs.declare(owner, corners[OOW] - stepX * corners[X] - stepY * corners[Y], stepX, stepY);
        }
        return area != 0;
    }

    /** Sets the tag and the values of a run of this polygon. The run's row and columns must be set already. */
    void interpolate(PixelRun run) {
        // The two edges that cross the row, each as its upper and its lower corner.
        int oneTop = 0, oneBottom = 0, otherTop = 0, otherBottom = 0;
        for (int previous = end - FIELDS, next = 0; next < end; previous = next, next += FIELDS) {
            boolean wasAbove = corners[previous + Y] <= run.y, isAbove = corners[next + Y] <= run.y;
            if (wasAbove && !isAbove) {
                oneTop = previous;
                oneBottom = next;
            } else if (isAbove && !wasAbove) {
                otherTop = next;
                otherBottom = previous;
            }
        }
        double one = fraction(oneTop, oneBottom, run.y), other = fraction(otherTop, otherBottom, run.y);
        double x = mix(oneTop, oneBottom, one, X), width = mix(otherTop, otherBottom, other, X) - x;
        double perPixel = width == 0 ? 0 : 1 / width, offset = run.from - x;
        double first = mix(oneTop, oneBottom, one, FIRST), second = mix(oneTop, oneBottom, one, SECOND);
        double third = mix(oneTop, oneBottom, one, THIRD), oow = mix(oneTop, oneBottom, one, OOW);
        run.firstStep = (mix(otherTop, otherBottom, other, FIRST) - first) * perPixel;
        run.secondStep = (mix(otherTop, otherBottom, other, SECOND) - second) * perPixel;
        run.thirdStep = (mix(otherTop, otherBottom, other, THIRD) - third) * perPixel;
        run.oowStep = (mix(otherTop, otherBottom, other, OOW) - oow) * perPixel;
        run.first = first + run.firstStep * offset;
        run.second = second + run.secondStep * offset;
        run.third = third + run.thirdStep * offset;
        run.oow = oow + run.oowStep * offset;
        run.tag = tag;
    }

    /** Draws it as a fan without colours. The three vertices are scratch space. */
    void sendTo(TriangleSink sink, Vertex a, Vertex b, Vertex c) {
        for (int last = 2 * FIELDS; last < end; last += FIELDS) {
            sink.triangle(fill(a, 0), fill(b, last - FIELDS), fill(c, last));
        }
    }

    private Vertex fill(Vertex vertex, int corner) {
        vertex.x = corners[corner + X] + ORIGIN;
        vertex.y = corners[corner + Y] + ORIGIN;
        vertex.oow = corners[corner + OOW];
        vertex.sow0 = corners[corner + SOW];
        vertex.tow0 = corners[corner + TOW];
        return vertex;
    }

    private double cross(int b, int c, int u, int v) {
        double u0 = corners[u], v0 = corners[v];
        return (corners[b + u] - u0) * (corners[c + v] - v0) - (corners[c + u] - u0) * (corners[b + v] - v0);
    }

    private double fraction(int top, int bottom, int y) {
        return (double) (y - corners[top + Y]) / (corners[bottom + Y] - corners[top + Y]);
    }

    private double mix(int top, int bottom, double fraction, int field) {
        return corners[top + field] + (corners[bottom + field] - corners[top + field]) * fraction;
    }
}
