package jglide.voodoo.driver;

import jglide.api.Vertex;
import jglide.api.register.FbzMode;
import jglide.api.spi.Checks;
import jglide.voodoo.chip.Chip;

/** The calls that draw. */
final class DrawDriver {
    final TriangleSetup triangles;

    private final DrawingState state;
    private final Checks check;
    private final PointsAndLines pointsAndLines;
    private final Antialiasing antialiasing;

    DrawDriver(Chip chip, DrawingState state, Checks check) {
        this.state = state;
        this.check = check;
        TriangleWriter writer = new TriangleWriter(chip, state);
        triangles = new TriangleSetup(chip, state, writer);
        pointsAndLines = new PointsAndLines(writer);
        antialiasing = new Antialiasing(writer);
    }

    void grDrawTriangle(Vertex a, Vertex b, Vertex c) {
        if (check.canDraw("grDrawTriangle", a, b, c)) {
            triangles.draw(a, b, c);
        }
    }

    void grDrawPoint(Vertex a) {
        if (check.canDraw("grDrawPoint", a, a, a)) {
            pointsAndLines.point(a);
        }
    }

    void grDrawLine(Vertex a, Vertex b) {
        if (check.canDraw("grDrawLine", a, b, b)) {
            pointsAndLines.line(a, b);
        }
    }

    /** The first triangle that has an area gives the gradients, and decides whether the whole polygon is culled. */
    void grDrawPlanarPolygonVertexList(int count, Vertex[] vertices) {
        if (!check.canDraw("grDrawPlanarPolygonVertexList", count, vertices)) {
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

    void grAADrawPoint(Vertex a) {
        if (check.canDraw("grAADrawPoint", a, a, a)) {
            antialiasing.point(a);
        }
    }

    void grAADrawLine(Vertex a, Vertex b) {
        if (check.canDraw("grAADrawLine", a, b, b)) {
            antialiasing.line(a, b);
        }
    }

    void grAADrawTriangle(Vertex a, Vertex b, Vertex c, boolean ab, boolean bc, boolean ca) {
        if (!check.canDraw("grAADrawTriangle", a, b, c) || triangles.draw(a, b, c) != TriangleSetup.DRAWN) {
            return;
        }
        state.fbzMode.override(FbzMode.AUX_WRITE.with(state.fbzMode.value(), false));
        if (ab) {
            antialiasing.edge(a, b, c);
        }
        if (bc) {
            antialiasing.edge(b, c, a);
        }
        if (ca) {
            antialiasing.edge(c, a, b);
        }
        state.fbzMode.send();
    }

    /** As in Glide, a polygon's fringes write depth, and one of three vertices has none on its closing edge. */
    void grAADrawPolygonVertexList(int count, Vertex[] vertices) {
        if (!check.canDraw("grAADrawPolygonVertexList", count, vertices)) {
            return;
        }
        for (int i = 2; i < count; i++) {
            Vertex hub = vertices[0];
            Vertex from = vertices[i - 1];
            Vertex to = vertices[i];
            if (triangles.draw(hub, from, to) == TriangleSetup.DRAWN) {
                if (i == 2) {
                    antialiasing.edge(hub, from, to);
                } else if (i == count - 1) {
                    antialiasing.edge(to, hub, from);
                }
                antialiasing.edge(from, to, hub);
            }
        }
    }
}
