package jglide.tools.scenes.dungeon;

import static jglide.tools.scenes.dungeon.PolygonLight.fixed;

import java.util.ArrayList;
import java.util.List;
import jglide.tools.scenes.spans.PixelRun;
import jglide.tools.scenes.spans.Shader;
import org.jspecify.annotations.Nullable;

/** Lights the ends of spans, where it corrects for perspective, and steps evenly between them. */
final class SpanShader implements Shader {
    /** The most pixels in a span. */
    static final int SPAN = 8;

    private final int[] colors;
    private final Light lantern;
    private final List<Surface> surfaces = new ArrayList<>();
    private final List<@Nullable PolygonLight> lights = new ArrayList<>();

    /** Starts a frame. Takes the colours of 256 levels of light, and the light that moves. */
    SpanShader(int[] colors, Light lantern) {
        this.colors = colors;
        this.lantern = lantern;
    }

    /** Returns the tag for a face, whose three values must be positions relative to its first corner. */
    int add(Surface surface) {
        surfaces.add(surface);
        lights.add(null);
        return surfaces.size() - 1;
    }

    /** Returns a face's light. Its lights are culled only now, so that a hidden face costs nothing. */
    PolygonLight polygon(int tag) {
        PolygonLight light = lights.get(tag);
        if (light == null) {
            light = surfaces.get(tag).lightWith(lantern);
            lights.set(tag, light);
        }
        return light;
    }

    @Override
    public void shade(PixelRun run, int[] row) {
        fill(polygon(run.tag), run, row, colors);
    }

    /** Fills a run with the entries of a table for its levels of light, which are from 0 to 255. */
    static void fill(PolygonLight polygon, PixelRun run, int[] row, int[] table) {
        int x = run.from, last = run.to - 1, level = levelAt(polygon, run, 0);
        while (x < last) {
            int length = Math.min(SPAN, last - x), next = levelAt(polygon, run, x + length - run.from);
            if (length == SPAN) {
                // Most spans are whole. They need no division, and the compiler unrolls their loop.
                for (int i = 0, step = (next - level) / SPAN; i < SPAN; i++, level += step) {
                    row[x + i] = table[level >> 16];
                }
            } else {
                for (int i = 0, step = (next - level) / length; i < length; i++, level += step) {
                    row[x + i] = table[level >> 16];
                }
            }
            x += length;
            level = next;
        }
        row[last] = table[level >> 16];
    }

    /** Returns the light at an offset in a run, in 16.16. A half is added, so that dropping the fraction rounds. */
    private static int levelAt(PolygonLight polygon, PixelRun run, int pixels) {
        double z = 1 / (run.oow + run.oowStep * pixels);
        int light = polygon.at(
                fixed((run.first + run.firstStep * pixels) * z),
                fixed((run.second + run.secondStep * pixels) * z),
                fixed((run.third + run.thirdStep * pixels) * z),
                (int) z);
        return light * 255 + PolygonLight.ONE / 2;
    }
}
