package jglide.tools.scenes.dungeon;

import static jglide.tools.scenes.dungeon.PolygonLight.fixed;

import java.util.ArrayList;
import java.util.List;
import jglide.tools.scenes.art.Ramp;
import jglide.tools.scenes.crypt.Face;
import jglide.tools.scenes.spans.ScreenTriangle;
import jglide.tools.scenes.spans.Shader;
import org.jspecify.annotations.Nullable;

/** Lights the ends of spans, where it corrects for perspective, and steps evenly between them. */
final class SpanShader implements Shader {
    /** The most pixels in a span. */
    static final int SPAN = 8;

    private static final class Polygon {
        final Face face;
        final List<Light> candidates;

        @Nullable
        PolygonLight light;

        Polygon(Face face, List<Light> candidates) {
            this.face = face;
            this.candidates = candidates;
        }
    }

    private final Ramp shades;
    private final List<Polygon> polygons = new ArrayList<>();

    /** Takes the colours of 256 levels of light. */
    SpanShader(Ramp shades) {
        this.shades = shades;
    }

    void clear() {
        polygons.clear();
    }

    /** Returns the tag for a face's triangles, whose three values must be positions relative to its first corner. */
    int add(Face face, List<Light> candidates) {
        polygons.add(new Polygon(face, candidates));
        return polygons.size() - 1;
    }

    /** Returns a face's light. Its lights are culled only now, so that a hidden face costs nothing. */
    PolygonLight polygon(int tag) {
        Polygon polygon = polygons.get(tag);
        if (polygon.light == null) {
            polygon.light = new PolygonLight(polygon.face, Light.strongestOn(polygon.face, polygon.candidates));
        }
        return polygon.light;
    }

    @Override
    public void shade(ScreenTriangle triangle, int y, int from, int to, int[] row) {
        levels(triangle, y, from, to, row);
        for (int x = from; x < to; x++) {
            row[x] = shades.color(row[x]);
        }
    }

    /** Fills a run with its light, from 0 to 255. */
    void levels(ScreenTriangle triangle, int y, int from, int to, int[] row) {
        PolygonLight polygon = polygon(triangle.tag());
        int light = lightAt(polygon, triangle, from, y), x = from;
        while (x < to - 1) {
            int end = Math.min(x + SPAN, to - 1), next = lightAt(polygon, triangle, end, y);
            int step = end - x == SPAN ? (next - light) / SPAN : (next - light) / (end - x);
            for (; x < end; x++, light += step) {
                row[x] = level(light);
            }
            light = next;
        }
        row[x] = level(light);
    }

    private static int level(int light) {
        return light * 255 + PolygonLight.ONE / 2 >> 16;
    }

    private static int lightAt(PolygonLight polygon, ScreenTriangle triangle, int x, int y) {
        double z = 1 / triangle.at(ScreenTriangle.OOW, x, y);
        return polygon.at(
                fixed(triangle.at(ScreenTriangle.FIRST, x, y) * z),
                fixed(triangle.at(ScreenTriangle.SECOND, x, y) * z),
                fixed(triangle.at(ScreenTriangle.THIRD, x, y) * z),
                (int) z);
    }
}
