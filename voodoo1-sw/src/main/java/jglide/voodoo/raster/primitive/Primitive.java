package jglide.voodoo.raster.primitive;

import jglide.api.register.Parameter;

/** A queued piece of drawing, with all that may change from one triangle to the next without a new {@link DrawState}. */
public final class Primitive {
    /** What a primitive covers and where its colours come from. */
    public enum Kind {
        TRIANGLE,
        /** Part of a row, from {@code ax} to {@code bx}, that was written to the linear frame buffer. */
        PIXELS,
        /** A rectangle that bypasses the pipeline. */
        FILL
    }

    /** How far a colour's plane is shifted left from its registers. */
    public static final int COLOR_SHIFT = 8;

    public Kind kind = Kind.TRIANGLE;

    /** The number of its state in the renderer's queue. */
    public int state;

    /** The {@link Shortcut}s that hold for all its pixels. */
    public int shortcuts;

    /** The vertices from top to bottom, in 12.4. */
    public int ax, ay, bx, by, cx, cy;

    /** The rows that it covers before clipping, as y. The end is excluded. */
    public int startY, endY;

    /** The columns and the rows of memory that clipping leaves. The ends are excluded. */
    public int left, right, startRow, endRow;

    /** Its row in memory is {@code rowBase + y * rowStep}. */
    public int rowBase, rowStep;

    /** The registers of these names. */
    public int color0, color1, stipple;

    /** For {@link Kind#FILL}, the value for the auxiliary buffer. */
    public int auxValue;

    /** For {@link Kind#PIXELS}, the index among the queue's written colours that column 0 would have. */
    public int lfbIndex;

    /** The origin, dx and dy of each 32-bit {@link Parameter}. */
    private final int[] planes = new int[3 * Parameter.S];

    public final Plane w = new Plane();
    private final TmuInput tmu0 = new TmuInput(), tmu1 = new TmuInput();

    /** The primitive on the card that this one shows at a larger scale, or itself. */
    public final Primitive unscaled;

    public Primitive() {
        unscaled = this;
    }

    public Primitive(Primitive unscaled) {
        this.unscaled = unscaled;
    }

    public TmuInput tmu(int index) {
        return index == 0 ? tmu0 : tmu1;
    }

    /** Sets the plane of a colour in 12.20, or of Z in 20.12. Each thus has four bits above its range. */
    public void setPlane(int parameter, int origin, int dx, int dy) {
        planes[3 * parameter + 2] = dy;
        planes[3 * parameter + 1] = dx;
        planes[3 * parameter] = origin;
    }

    /** Returns a parameter's value at pixel (0, 0). */
    public int origin(int parameter) {
        return planes[3 * parameter];
    }

    public int dx(int parameter) {
        return planes[3 * parameter + 1];
    }

    public int dy(int parameter) {
        return planes[3 * parameter + 2];
    }

    /** Returns a parameter's value at a {@link Position}. */
    public int at(int parameter, int position) {
        return origin(parameter) + Position.x(position) * dx(parameter) + Position.y(position) * dy(parameter);
    }

    /** Returns whether a colour parameter is 255 at every pixel. */
    public boolean isFull(int parameter) {
        return (dx(parameter) | dy(parameter) | (origin(parameter) >> 20 ^ 255)) == 0;
    }

    /** Returns a lower bound of a plane times a sign, over the pixels that a triangle covers. */
    public double least(Plane plane, int sign) {
        double dx = sign * (plane.dx / 16.0), dy = sign * (plane.dy / 16.0);
        double atA = sign * (double) (plane.origin + (ax >> 4) * plane.dx + (ay >> 4) * plane.dy)
                + ((ax & 15) - 8) * dx
                + ((ay & 15) - 8) * dy;
        double toB = (bx - ax) * dx + (by - ay) * dy, toC = (cx - ax) * dx + (cy - ay) * dy;
        double toLeast = toB < toC ? toB : toC;
        // The last two terms allow a sixteenth of a pixel for the rounding of the edges.
        return atA + (toLeast < 0 ? toLeast : 0) - Math.abs(dx) - Math.abs(dy);
    }

    /** Returns the least y among some rows of memory. */
    public int firstY(int startRow, int endRow) {
        return rowStep > 0 ? startRow - rowBase : rowBase - endRow + 1;
    }

    /** Narrows the clip rectangle to the primitive's bounds, and returns whether clipping may take any of its pixels. */
    public boolean fitClipRectangle() {
        int firstRow = rowStep > 0 ? rowBase + startY : rowBase - endY + 1, rows = endY - startY;
        startRow = Math.max(startRow, firstRow);
        endRow = Math.min(endRow, firstRow + rows);
        if (kind == Kind.FILL) {
            return false;
        }
        int first = ax, end = bx;
        if (kind == Kind.TRIANGLE) {
            // An edge's rounding errors are far below a sixteenth, but may take a half up.
            first = (Math.min(ax, Math.min(bx, cx)) + 7) >> 4;
            end = (Math.max(ax, Math.max(bx, cx)) + 8) >> 4;
        }
        left = Math.max(left, first);
        right = Math.min(right, end);
        return ((endRow - startRow - rows) | (left - first) | (right - end)) != 0;
    }

    /** Takes a triangle's 12.4 vertices in any order. A row is covered if its centre is below the top vertex. */
    public void setTriangle(int x0, int y0, int x1, int y1, int x2, int y2) {
        ax = x0;
        ay = y0;
        bx = x1;
        by = y1;
        cx = x2;
        cy = y2;
        if (y1 < y0 || y2 < y1) {
            sortVertices();
        }
        startY = (ay + 7) >> 4;
        endY = (cy + 7) >> 4;
    }

    private void sortVertices() {
        if (by < ay) {
            setTriangle(bx, by, ax, ay, cx, cy);
        } else {
            setTriangle(ax, ay, cx, cy, bx, by);
        }
    }
}
