package jglide.tools.scenes.spans;

/** Gives the light of the visible runs of triangles. */
@FunctionalInterface
public interface Shader {
    /** Fills {@code row[from]} to {@code row[to - 1]} with {@code 0xRRGGBB}, for those pixels of a triangle's row y. */
    void shade(ScreenTriangle triangle, int y, int from, int to, int[] row);
}
