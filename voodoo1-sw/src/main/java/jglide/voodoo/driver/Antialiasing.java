package jglide.voodoo.driver;

import jglide.api.Vertex;
import jglide.api.register.Parameter;

/**
 * Antialiases with fringes: strips one pixel wide, across which alpha falls to zero.
 *
 * <p>A strip along the edge from {@code a} down to {@code b} is two triangles, each with one end of the strip as a side.
 * Across the strip its alpha gradient is the alpha at that end; along it, whatever makes the plane fit the third corner.
 * The choice of corners and the order of each sum are those of 3dfx's library, since both decide the rounding. "Above"
 * means towards smaller y.
 */
final class Antialiasing {
    private final TriangleWriter writer;

    Antialiasing(TriangleWriter writer) {
        this.writer = writer;
    }

    /** Draws a square of side 2 as four triangles that meet at the point. */
    void point(Vertex p) {
        writer.setConstant(p);
        fromEdge(p, 0, -p.a).triangle(p.x, p.y, p.x - 1, p.y + 1, p.x + 1, p.y + 1);
        fromRim(p, -p.a, 0).triangle(p.x + 1, p.y - 1, p.x, p.y, p.x + 1, p.y + 1);
        fromRim(p, p.a, 0).triangle(p.x - 1, p.y - 1, p.x, p.y, p.x - 1, p.y + 1);
        fromRim(p, 0, p.a).triangle(p.x - 1, p.y - 1, p.x + 1, p.y - 1, p.x, p.y);
    }

    /** Draws a strip on each side of the line. */
    void line(Vertex from, Vertex to) {
        Vertex a = to.y < from.y ? to : from;
        Vertex b = to.y < from.y ? from : to;
        float dx = a.x - b.x;
        float dy = a.y - b.y;
        if (Math.abs(dx) < -dy) {
            float perRow = 1 / dy;
            writer.setLinear(a, b, -perRow, false);
            leftLowerHalf(a, b, dx, perRow);
            fromEdge(a, a.a, -a.a * dx * perRow).triangle(a.x, a.y, a.x - 1, a.y, b.x - 1, b.y);
            fromRim(a, -a.a, (a.a - b.a + a.a * dx) * perRow).triangle(a.x + 1, a.y, a.x, a.y, b.x, b.y);
            fromRim(a, -b.a, b.a * dx * perRow).triangle(a.x + 1, a.y, b.x + 1, b.y, b.x, b.y);
        } else if (dx != 0) {
            float perColumn = 1 / dx;
            writer.setLinear(a, b, -perColumn, true);
            aboveFromOneCorner(a, b, dy, perColumn);
            below(a, b, dy, perColumn);
        }
    }

    /** Draws a strip along a triangle's edge, on the side away from its third corner, with the triangle's gradients. */
    void edge(Vertex from, Vertex to, Vertex opposite) {
        Vertex a = from.y >= to.y ? to : from;
        Vertex b = from.y >= to.y ? from : to;
        float dx = a.x - b.x;
        float dy = a.y - b.y;
        float turn = (a.x - opposite.x) * (b.y - opposite.y) - (a.y - opposite.y) * (b.x - opposite.x);
        if (dx == 0 || Math.abs(dx) < -dy) {
            boolean insideIsRight = dx == 0 ? opposite.x > a.x : dx > 0 ? turn <= 0 : turn < 0;
            if (insideIsRight) {
                left(a, b, dx, 1 / dy);
            } else {
                right(a, b, dx, 1 / dy);
            }
        } else {
            boolean insideIsBelow = dy == 0 ? opposite.y > a.y : dx > 0 ? turn <= 0 : turn >= 0;
            if (insideIsBelow) {
                above(a, b, dy, 1 / dx);
            } else {
                below(a, b, dy, 1 / dx);
            }
        }
    }

    private void left(Vertex a, Vertex b, float dx, float perRow) {
        fromRim(a, a.a, -a.a * dx * perRow).triangle(a.x - 1, a.y, a.x, a.y, b.x - 1, b.y);
        leftLowerHalf(a, b, dx, perRow);
    }

    private void leftLowerHalf(Vertex a, Vertex b, float dx, float perRow) {
        fromEdge(a, b.a, (a.a - b.a * dx - b.a) * perRow).triangle(a.x, a.y, b.x, b.y, b.x - 1, b.y);
    }

    private void right(Vertex a, Vertex b, float dx, float perRow) {
        fromRim(a, -a.a, a.a * dx * perRow).triangle(a.x + 1, a.y, a.x, a.y, b.x + 1, b.y);
        fromEdge(a, -b.a, (b.a * dx + a.a - b.a) * perRow).triangle(a.x, a.y, b.x, b.y, b.x + 1, b.y);
    }

    private void below(Vertex a, Vertex b, float dy, float perColumn) {
        fromEdge(a, a.a * dy * perColumn, -a.a).triangle(a.x, a.y, a.x, a.y + 1, b.x, b.y + 1);
        fromEdge(a, (a.a - b.a + b.a * dy) * perColumn, -b.a).triangle(a.x, a.y, b.x, b.y, b.x, b.y + 1);
    }

    /** The order of the corners depends on whether the rim over {@code b} is lower than {@code a}. */
    private void above(Vertex a, Vertex b, float dy, float perColumn) {
        if (dy == 0) {
            aboveFromOneCorner(a, b, dy, perColumn);
        } else if (dy < -1) {
            fromRim(a, -a.a * dy * perColumn, a.a).triangle(a.x, a.y - 1, a.x, a.y, b.x, b.y - 1);
            fromEdge(a, (a.a - b.a - b.a * dy) * perColumn, b.a).triangle(a.x, a.y, b.x, b.y - 1, b.x, b.y);
        } else {
            fromRim(a, -a.a * dy * perColumn, a.a).triangle(a.x, a.y - 1, b.x, b.y - 1, a.x, a.y);
            fromRim(b, (a.a - b.a * dy - b.a) * perColumn, b.a).triangle(b.x, b.y - 1, a.x, a.y, b.x, b.y);
        }
    }

    private void aboveFromOneCorner(Vertex a, Vertex b, float dy, float perColumn) {
        fromRim(a, -b.a * dy * perColumn, b.a).triangle(a.x, a.y - 1, b.x, b.y - 1, b.x, b.y);
        fromRim(a, (a.a - b.a - a.a * dy) * perColumn, a.a).triangle(a.x, a.y - 1, a.x, a.y, b.x, b.y);
    }

    /** Prepares a triangle whose first corner is the vertex itself. */
    private TriangleWriter fromEdge(Vertex vertex, float alphaDx, float alphaDy) {
        writer.startAt(vertex);
        writer.setGradients(Parameter.ALPHA, alphaDx, alphaDy);
        return writer;
    }

    /** Prepares a triangle whose first corner is on the transparent rim, beside the vertex. */
    private TriangleWriter fromRim(Vertex vertex, float alphaDx, float alphaDy) {
        fromEdge(vertex, alphaDx, alphaDy).setStart(Parameter.ALPHA, 0);
        return writer;
    }
}
