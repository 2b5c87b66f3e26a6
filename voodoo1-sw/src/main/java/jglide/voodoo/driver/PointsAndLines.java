package jglide.voodoo.driver;

import jglide.api.Vertex;

/** Draws points and lines as triangles, which is all that the chip can draw. */
final class PointsAndLines {
    /** Added to a coordinate, this leaves it as 12.4 in the low bits of the float, negative or not. */
    private static final float TO_FIXED = 3 << 18;

    private static final float HALF = 0.5f;

    private final TriangleWriter writer;

    PointsAndLines(TriangleWriter writer) {
        this.writer = writer;
    }

    /** Draws a sliver whose first corner is the pixel's centre, so that stale gradients have no effect. */
    void point(Vertex vertex) {
        int x = pixel(vertex.x);
        int y = pixel(vertex.y);
        writer.startAt(vertex);
        writer.triangle(x + HALF, y + HALF, x + 1, y + HALF, x + 1, y + 1);
    }

    private static int pixel(float coordinate) {
        return (short) Float.floatToRawIntBits(coordinate < TO_FIXED ? coordinate + TO_FIXED : coordinate) >> 4;
    }

    void line(Vertex from, Vertex to) {
        if (Float.floatToRawIntBits(to.y - from.y) < 0) {
            downwardLine(to, from);
        } else {
            downwardLine(from, to);
        }
    }

    /** Draws a parallelogram one pixel thick. As in Glide, its second triangle gets subpixel correction twice. */
    private void downwardLine(Vertex a, Vertex b) {
        float width = b.x - a.x;
        float height = Math.abs(b.y - a.y);
        if (Math.abs(width) < height) {
            writer.setLinear(a, b, 1 / height, false);
            writer.triangle(a.x - HALF, a.y, b.x - HALF, b.y, b.x + HALF, b.y);
            writer.triangle(a.x - HALF, a.y, a.x + HALF, a.y, b.x + HALF, b.y);
        } else if (width != 0) {
            writer.setLinear(a, b, 1 / width, true);
            writer.triangle(a.x, a.y - HALF, b.x, b.y - HALF, b.x, b.y + HALF);
            writer.triangle(a.x, a.y - HALF, a.x, a.y + HALF, b.x, b.y + HALF);
        }
    }
}
