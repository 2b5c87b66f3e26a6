package jglide.api.spi;

import jglide.api.Vertex;

/** Checks the calls that gather, fan out or clip a polygon, and turns them into those that a backend draws itself. */
final class PolygonCalls {
    private final AbstractGlide glide;
    private final Checks check;
    private final PolygonClipper clipper = new PolygonClipper();
    private Vertex[] gathered = new Vertex[3];

    PolygonCalls(AbstractGlide glide, Checks check) {
        this.glide = glide;
        this.check = check;
    }

    void grDrawPolygonVertexList(int count, Vertex[] vertices) {
        if (check.canDraw("grDrawPolygonVertexList", count, vertices)) {
            drawFan(count, vertices);
        }
    }

    void grDrawPolygon(int count, int[] indices, Vertex[] vertices) {
        if (gather("grDrawPolygon", count, indices, vertices)) {
            drawFan(count, gathered);
        }
    }

    void grDrawPlanarPolygon(int count, int[] indices, Vertex[] vertices) {
        if (gather("grDrawPlanarPolygon", count, indices, vertices)) {
            glide.grDrawPlanarPolygonVertexList(count, gathered);
        }
    }

    void grAADrawPolygon(int count, int[] indices, Vertex[] vertices) {
        if (gather("grAADrawPolygon", count, indices, vertices)) {
            glide.grAADrawPolygonVertexList(count, gathered);
        }
    }

    void guDrawTriangleWithClip(Vertex a, Vertex b, Vertex c) {
        if (!check.canDraw("guDrawTriangleWithClip", a, b, c)) {
            return;
        }
        if (isInWindow(a, b, c)) {
            glide.grDrawTriangle(a, b, c);
        } else {
            int count = clip(a, b, c);
            drawFan(count, clipper.vertices());
        }
    }

    void guAADrawTriangleWithClip(Vertex a, Vertex b, Vertex c) {
        if (!check.canDraw("guAADrawTriangleWithClip", a, b, c)) {
            return;
        }
        if (isInWindow(a, b, c)) {
            glide.grAADrawTriangle(a, b, c, true, true, true);
        } else {
            int count = clip(a, b, c);
            glide.grAADrawPolygonVertexList(count, clipper.vertices());
        }
    }

    void guDrawPolygonVertexListWithClip(int count, Vertex[] vertices) {
        if (check.canDraw("guDrawPolygonVertexListWithClip", count, vertices)) {
            updateClipWindow();
            int kept = clipper.clip(count, vertices);
            drawFan(kept, clipper.vertices());
        }
    }

    private void drawFan(int count, Vertex[] vertices) {
        for (int i = 2; i < count; i++) {
            glide.grDrawTriangle(vertices[0], vertices[i - 1], vertices[i]);
        }
    }

    private boolean gather(String call, int count, int[] indices, Vertex[] vertices) {
        if (!check.present(call, "indices", indices)
                || !check.present(call, "vertices", vertices)
                || !check.fits(call, count, indices.length)) {
            return false;
        }
        if (gathered.length < count) {
            gathered = new Vertex[count];
        }
        for (int i = 0; i < count; i++) {
            if (indices[i] < 0 || indices[i] >= vertices.length) {
                return check.drop(call, "index " + indices[i] + " is not one of the " + vertices.length + " vertices");
            }
            gathered[i] = vertices[indices[i]];
        }
        return check.canDraw(call, count, gathered);
    }

    private boolean isInWindow(Vertex a, Vertex b, Vertex c) {
        updateClipWindow();
        return clipper.contains(a) && clipper.contains(b) && clipper.contains(c);
    }

    private int clip(Vertex a, Vertex b, Vertex c) {
        gathered[0] = a;
        gathered[1] = b;
        gathered[2] = c;
        return clipper.clip(3, gathered);
    }

    private void updateClipWindow() {
        clipper.setWindow(
                limit(WindowEdge.MIN_X), limit(WindowEdge.MIN_Y), limit(WindowEdge.MAX_X), limit(WindowEdge.MAX_Y));
    }

    private float limit(WindowEdge edge) {
        return (float) Integer.toUnsignedLong(glide.clipLimit(edge));
    }
}
