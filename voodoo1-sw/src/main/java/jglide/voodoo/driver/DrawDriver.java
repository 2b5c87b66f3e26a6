package jglide.voodoo.driver;

import jglide.api.Board;
import jglide.api.Vertex;
import jglide.api.register.FbzMode;
import jglide.voodoo.chip.Chip;

/** The calls that draw. */
abstract class DrawDriver extends LfbDriver {
    final TriangleSetup triangles;
    private final Strokes strokes;
    private final Fringes fringes;

    DrawDriver(Chip chip, Board board) {
        super(chip, board);
        triangles = new TriangleSetup(chip, state, pen);
        strokes = new Strokes(pen);
        fringes = new Fringes(pen);
    }

    @Override
    public final void grDrawTriangle(Vertex a, Vertex b, Vertex c) {
        if (canDraw("grDrawTriangle", a, b, c)) {
            triangles.draw(a, b, c);
        }
    }

    @Override
    public final void grDrawPoint(Vertex a) {
        if (canDraw("grDrawPoint", a, a, a)) {
            strokes.point(a);
        }
    }

    @Override
    public final void grDrawLine(Vertex a, Vertex b) {
        if (canDraw("grDrawLine", a, b, b)) {
            strokes.line(a, b);
        }
    }

    /** The first triangle that has an area gives the gradients, and decides whether the whole polygon is culled. */
    @Override
    public final void grDrawPlanarPolygonVertexList(int count, Vertex[] vertices) {
        if (!canDraw("grDrawPlanarPolygonVertexList", count, vertices)) {
            return;
        }
        int first = TriangleSetup.EMPTY;
        for (int i = 2; i < count && first != TriangleSetup.CULLED; i++) {
            if (first == TriangleSetup.DRAWN) {
                triangles.drawCoplanar(vertices[0], vertices[i - 1], vertices[i]);
            } else {
                first = triangles.draw(vertices[0], vertices[i - 1], vertices[i]);
            }
        }
    }

    @Override
    public final void grAADrawPoint(Vertex a) {
        if (canDraw("grAADrawPoint", a, a, a)) {
            fringes.point(a);
        }
    }

    @Override
    public final void grAADrawLine(Vertex a, Vertex b) {
        if (canDraw("grAADrawLine", a, b, b)) {
            fringes.line(a, b);
        }
    }

    @Override
    public final void grAADrawTriangle(Vertex a, Vertex b, Vertex c, boolean ab, boolean bc, boolean ca) {
        if (!canDraw("grAADrawTriangle", a, b, c) || triangles.draw(a, b, c) != TriangleSetup.DRAWN) {
            return;
        }
        state.fbzMode.override(FbzMode.AUX_WRITE.with(state.fbzMode.value(), false));
        if (ab) {
            fringes.edge(a, b, c);
        }
        if (bc) {
            fringes.edge(b, c, a);
        }
        if (ca) {
            fringes.edge(c, a, b);
        }
        state.fbzMode.send();
    }

    /** As in Glide, a polygon's fringes write depth, and one of three vertices has none on its closing edge. */
    @Override
    public final void grAADrawPolygonVertexList(int count, Vertex[] vertices) {
        if (!canDraw("grAADrawPolygonVertexList", count, vertices)) {
            return;
        }
        for (int i = 2; i < count; i++) {
            Vertex hub = vertices[0];
            Vertex from = vertices[i - 1];
            Vertex to = vertices[i];
            if (triangles.draw(hub, from, to) == TriangleSetup.DRAWN) {
                if (i == 2) {
                    fringes.edge(hub, from, to);
                } else if (i == count - 1) {
                    fringes.edge(to, hub, from);
                }
                fringes.edge(from, to, hub);
            }
        }
    }
}
