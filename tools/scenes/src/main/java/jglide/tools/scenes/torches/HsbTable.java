package jglide.tools.scenes.torches;

import java.awt.Color;
import jglide.tools.scenes.pipeline.Corner;
import jglide.tools.scenes.spans.PixelRun;
import jglide.tools.scenes.spans.Shader;

/** Turns hue, saturation and brightness into RGB, by one look-up in 64 x 16 x 64 entries for each pixel. */
final class HsbTable implements Shader {
    static final int HUES = 64, SATURATIONS = 16, BRIGHTNESSES = 64;

    /** The three values step across a run in 16.16. */
    private static final int ONE = 1 << 16;

    private final int[] colors = new int[HUES * SATURATIONS * BRIGHTNESSES];

    HsbTable() {
        for (int i = 0; i < colors.length; i++) {
            int hue = i / BRIGHTNESSES / SATURATIONS, saturation = i / BRIGHTNESSES % SATURATIONS;
            float brightness = i % BRIGHTNESSES / (BRIGHTNESSES - 1f);
            colors[i] = Color.HSBtoRGB((float) hue / HUES, saturation / (SATURATIONS - 1f), brightness) & 0xFFFFFF;
        }
    }

    /** Returns {@code 0xRRGGBB}. The hue wraps. */
    int color(int hue, int saturation, int brightness) {
        return colors[(hue & HUES - 1) << 10 | (saturation & SATURATIONS - 1) << 6 | brightness & BRIGHTNESSES - 1];
    }

    /** Replaces a corner's RGB by its hue, saturation and brightness, in levels of the table. */
    static void toLevels(Corner corner) {
        float[] hsb = Color.RGBtoHSB(Math.round(corner.r), Math.round(corner.g), Math.round(corner.b), null);
        corner.color(hsb[0] * HUES, hsb[1] * (SATURATIONS - 1), hsb[2] * (BRIGHTNESSES - 1));
    }

    /** Returns a hue with whole turns added, so that it is reached from another the shorter way round. */
    static float hueNear(float hue, float other) {
        return hue + HUES * Math.round((other - hue) / HUES);
    }

    @Override
    public void shade(PixelRun run, int[] row) {
        // Half a level is added, so that dropping the fraction rounds.
        int hue = fixed(run.first + 0.5), saturation = fixed(run.second + 0.5), brightness = fixed(run.third + 0.5);
        int hueStep = fixed(run.firstStep), saturationStep = fixed(run.secondStep);
        int brightnessStep = fixed(run.thirdStep);
        for (int x = run.from, to = run.to; x < to; x++) {
            row[x] = color(hue >> 16, saturation >> 16, brightness >> 16);
            hue += hueStep;
            saturation += saturationStep;
            brightness += brightnessStep;
        }
    }

    private static int fixed(double value) {
        return (int) (value * ONE);
    }
}
