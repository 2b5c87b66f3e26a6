package jglide.voodoo.raster.data;

/** A rectangle around a segment's covered pixels, over which a stage bounds a plane before it trusts floats with it. */
public final class Extent {
    /** The position of the top left pixel. */
    private int corner;

    private double halfWidth, halfHeight;

    /** Takes the positions of the first and the last chunk, whose rows are in order. */
    public Extent set(Primitive p, int firstChunk, int lastChunk) {
        corner = Position.of(p.left, Position.y(firstChunk));
        halfWidth = 0.5 * (p.right - 1 - p.left);
        halfHeight = 0.5 * (Position.y(lastChunk) - Position.y(firstChunk));
        return this;
    }

    /** Returns a number that a plane's magnitude stays below. */
    public double most(Plane plane) {
        return Math.abs(centre(plane)) + spread(plane);
    }

    /** Returns a number that a plane stays above, where the triangle covers the rectangle. */
    public double least(Plane plane, Primitive p) {
        double centre = centre(plane), inRectangle = centre - spread(plane);
        if (inRectangle > centre / 2) {
            return inRectangle;
        }
        // The rectangle's corners may lie beyond the horizon; the vertices do not.
        double dx = plane.dx / 16.0, dy = plane.dy / 16.0;
        double origin = plane.at(corner) - (16 * Position.x(corner) + 8) * dx - (16 * Position.y(corner) + 8) * dy;
        double atVertices =
                origin + Math.min(p.ax * dx + p.ay * dy, Math.min(p.bx * dx + p.by * dy, p.cx * dx + p.cy * dy));
        double edgeRounding = Math.abs(dx) + Math.abs(dy);
        return Math.max(inRectangle, atVertices - edgeRounding);
    }

    private double centre(Plane plane) {
        return plane.at(corner) + halfWidth * plane.dx + halfHeight * plane.dy;
    }

    private double spread(Plane plane) {
        return halfWidth * Math.abs((double) plane.dx) + halfHeight * Math.abs((double) plane.dy);
    }
}
