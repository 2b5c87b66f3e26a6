package jglide.tools.scenes.spans;

/** Gives the light of the visible runs of polygons. */
@FunctionalInterface
public interface Shader {
    /** Fills a run's pixels of a row with {@code 0xRRGGBB}. The run is reused after the call. */
    void shade(PixelRun run, int[] row);
}
