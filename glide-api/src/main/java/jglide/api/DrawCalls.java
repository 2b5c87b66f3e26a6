package jglide.api;

import static jglide.api.declaration.Effect.ANTIALIAS;
import static jglide.api.declaration.Effect.DRAW;

import jglide.api.declaration.Does;

/** The calls that draw. They read their vertices during the call, so a program may reuse them at once. Polygons are convex. */
@Does(DRAW)
public interface DrawCalls {
    /** Draws one pixel. */
    void grDrawPoint(Vertex a);

    /** Draws a line one pixel wide. */
    void grDrawLine(Vertex a, Vertex b);

    /** Draws a triangle. Its x and y should be multiples of 1/16. */
    void grDrawTriangle(Vertex a, Vertex b, Vertex c);

    /** Draws the indexed vertices as a fan of triangles. */
    void grDrawPolygon(int count, int[] indices, Vertex[] vertices);

    /** Draws the first {@code count} vertices as a fan of triangles. */
    void grDrawPolygonVertexList(int count, Vertex[] vertices);

    /** Draws an indexed fan whose triangles all use the gradients of the first. */
    void grDrawPlanarPolygon(int count, int[] indices, Vertex[] vertices);

    /** Draws a fan whose triangles all use the gradients of the first. */
    void grDrawPlanarPolygonVertexList(int count, Vertex[] vertices);

    /** Draws a point whose alpha fades outwards. */
    @Does({DRAW, ANTIALIAS})
    void grAADrawPoint(Vertex a);

    /** Draws a line whose alpha fades to both sides. */
    @Does({DRAW, ANTIALIAS})
    void grAADrawLine(Vertex a, Vertex b);

    /** Draws a triangle, and a fading fringe along each chosen edge. */
    @Does({DRAW, ANTIALIAS})
    void grAADrawTriangle(Vertex a, Vertex b, Vertex c, boolean ab, boolean bc, boolean ca);

    /** Draws an indexed fan with a fading fringe around it. */
    @Does({DRAW, ANTIALIAS})
    void grAADrawPolygon(int count, int[] indices, Vertex[] vertices);

    /** Draws a fan with a fading fringe around it. */
    @Does({DRAW, ANTIALIAS})
    void grAADrawPolygonVertexList(int count, Vertex[] vertices);

    /** Cuts a triangle to the clip window and draws what is left. */
    void guDrawTriangleWithClip(Vertex a, Vertex b, Vertex c);

    /** Cuts a triangle to the clip window and draws what is left, antialiased. */
    @Does({DRAW, ANTIALIAS})
    void guAADrawTriangleWithClip(Vertex a, Vertex b, Vertex c);

    /** Cuts a polygon to the clip window and draws what is left. */
    void guDrawPolygonVertexListWithClip(int count, Vertex[] vertices);
}
