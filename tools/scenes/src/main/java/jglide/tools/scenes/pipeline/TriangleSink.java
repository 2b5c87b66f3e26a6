package jglide.tools.scenes.pipeline;

import jglide.api.Vertex;

/** Takes projected triangles. {@code glide::grDrawTriangle} is one. */
@FunctionalInterface
public interface TriangleSink {
    /** Takes a triangle. The vertices are reused after the call. */
    void triangle(Vertex a, Vertex b, Vertex c);
}
