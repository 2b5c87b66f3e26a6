package jglide.voodoo.raster.data;

/** A rectangle around a segment's covered pixels, over which a stage bounds a plane before it trusts floats with it. */
public final class Extent {
    /** The position of the pixel in the middle. */
    public int centre;

    /** How many columns and rows a pixel may be from it. */
    public int reachX, reachY;

    /** Takes a segment's first lane and the one after its last. Its rows are in order. */
    public Extent set(Batch batch, Primitive p, int start, int end) {
        int top = Position.y(batch.position(start)), bottom = Position.y(batch.position(end - 1));
        reachX = (p.right - p.left) >> 1;
        reachY = (bottom + 1 - top) >> 1;
        centre = Position.of(p.left + reachX, top + reachY);
        return this;
    }

    /** Returns a number that a plane's magnitude stays below. */
    public double most(Plane plane) {
        return Math.abs((double) plane.at(centre)) + spread(plane);
    }

    /** Returns a number that a plane stays above, where the triangle covers the rectangle. */
    public double least(Plane plane, Primitive p) {
        double atCentre = (double) plane.at(centre), inRectangle = atCentre - spread(plane);
        if (inRectangle > atCentre / 2) {
            return inRectangle;
        }
        // The rectangle's corners may lie beyond the horizon; the vertices do not.
        double dx = plane.dx / 16.0, dy = plane.dy / 16.0;
        double origin = atCentre - (16 * Position.x(centre) + 8) * dx - (16 * Position.y(centre) + 8) * dy;
        double atVertices =
                origin + Math.min(p.ax * dx + p.ay * dy, Math.min(p.bx * dx + p.by * dy, p.cx * dx + p.cy * dy));
        double edgeRounding = Math.abs(dx) + Math.abs(dy);
        return Math.max(inRectangle, atVertices - edgeRounding);
    }

    /** Returns whether a plane stays above 0 and below a limit, where the triangle covers the rectangle. */
    public boolean staysBelow(double limit, Plane plane, Primitive p) {
        return most(plane) < limit - 1 && least(plane, p) >= 1;
    }

    private double spread(Plane plane) {
        return reachX * Math.abs((double) plane.dx) + reachY * Math.abs((double) plane.dy);
    }
}
