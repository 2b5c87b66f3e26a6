package jglide.voodoo.inspect;

import java.util.List;
import java.util.Locale;

/**
 * One thing that covered a pixel.
 *
 * @param kind what it was
 * @param outcome whether it passed, or what rejected it
 * @param buffer the colour buffer that it was for
 * @param before what that buffer and the auxiliary one held
 * @param after what they hold now
 * @param readings the pipeline's values as far as the pixel got; the pipeline computes none that the state leaves unused
 */
public record PixelEvent(
        Kind kind, Outcome outcome, ColorBuffer buffer, PixelValue before, PixelValue after, List<Reading> readings) {
    /** What can cover a pixel. The driver draws points, lines and polygons as triangles. */
    public enum Kind {
        TRIANGLE,
        CLEAR,
        LFB_WRITE;

        @Override
        public String toString() {
            return this == LFB_WRITE ? "LFB write" : name().toLowerCase(Locale.ROOT);
        }
    }

    /** What can become of it. */
    public enum Outcome {
        PASSED,
        /** The driver dropped the triangle for the way it faces. */
        CULLED,
        CLIPPED,
        STIPPLED,
        FAILED_DEPTH_TEST,
        FAILED_CHROMA_KEY,
        FAILED_ALPHA_MASK,
        FAILED_ALPHA_TEST;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }
}
