package jglide.voodoo.raster.batch;

import jglide.voodoo.raster.primitive.Plane;
import jglide.voodoo.raster.primitive.Position;
import jglide.voodoo.raster.primitive.Primitive;

/** A rectangle around a segment's covered pixels. Over it a stage bounds a plane, to choose the cheapest exact method. */
public final class SegmentBounds {
    /** The position of the pixel in the middle. */
    public int centre;

    /** How many columns and rows a covered pixel may be from it. */
    public int reachX, reachY;

    SegmentBounds() {}

    /** Takes a segment's first lane and the one after its last. Its rows are in order. */
    public SegmentBounds set(Batch batch, Primitive p, int start, int end) {
        int top = Position.y(batch.pairPositions[start >> 1]), bottom = Position.y(batch.pairPositions[(end - 1) >> 1]);
        reachX = (p.right - p.left) >> 1;
        reachY = (bottom + 1 - top) >> 1;
        centre = Position.of(p.left + reachX, top + reachY);
        return this;
    }

    /** Returns an upper bound of a plane's magnitude in the rectangle. */
    public double most(Plane plane) {
        return Math.abs((double) plane.at(centre)) + spread(plane);
    }

    /** Returns a lower bound of a plane, where the triangle covers the rectangle. */
    public double least(Plane plane, Primitive p) {
        double atCentre = (double) plane.at(centre), inRectangle = atCentre - spread(plane);
        // The rectangle's corners may lie beyond the horizon, but the vertices do not.
        return inRectangle >= atCentre / 2 ? inRectangle : Math.max(inRectangle, p.least(plane, 1));
    }

    private double spread(Plane plane) {
        return reachX * Math.abs((double) plane.dx) + reachY * Math.abs((double) plane.dy);
    }
}
