package jglide.voodoo.raster.data;

import jglide.api.register.Parameter;

/** A queued piece of drawing, with all that may change from one triangle to the next without ending a batch. */
public final class Primitive {
    /** What a primitive covers and where its colours come from. */
    public enum Kind {
        TRIANGLE,
        /** Part of a row, with colours written to the linear frame buffer. */
        PIXELS,
        /** A rectangle that bypasses the pipeline. */
        FILL
    }

    /** How far a colour's plane is shifted left from its registers. */
    public static final int COLOR_SHIFT = 8;

    public Kind kind = Kind.TRIANGLE;

    /** The number of its state in the renderer's pool. */
    public int state;

    /** The vertices from top to bottom, in 12.4. */
    public int ax, ay, bx, by, cx, cy;

    /** The rows that it covers before clipping, as y; the end is excluded. */
    public int startY, endY;

    /** The columns and the rows of memory that clipping leaves; the ends are excluded. */
    public int left, right, startRow, endRow;

    /** Whether it is a triangle that lies wholly between {@code left} and {@code right}. */
    public boolean isUnclipped;

    /** Its row in memory is {@code rowBase + y * rowStep}. */
    public int rowBase, rowStep;

    /**
     * For each 32-bit {@link Parameter}, its value at pixel (0, 0) and its steps to the next column and row. Colours are
     * 12.20 and Z is 20.12, so each has four bits above its range.
     */
    public final int[] planes = new int[3 * Parameter.S];

    /** For {@link Kind#FILL}, the value for the auxiliary buffer. */
    public int auxValue;

    /** The registers of these names. */
    public int color0, color1, stipple;

    /** For {@link Kind#PIXELS}, the index in {@link Batch#writtenPixels} of the colour of column 0. */
    public int pixels;

    public final Plane w = new Plane();
    public final TextureInput tmu0 = new TextureInput();
    public final TextureInput tmu1 = new TextureInput();

    public TextureInput tmu(int index) {
        return index == 0 ? tmu0 : tmu1;
    }

    /** Returns the least y among some rows of memory. */
    public int firstY(int startRow, int endRow) {
        return rowStep > 0 ? startRow - rowBase : rowBase - endRow + 1;
    }

    /** Narrows {@code startRow} and {@code endRow} to the rows that it covers, and returns whether it loses any. */
    public boolean cutRows() {
        int firstRow = rowStep > 0 ? rowBase + startY : rowBase - endY + 1, rows = endY - startY;
        startRow = Math.max(startRow, firstRow);
        endRow = Math.min(endRow, firstRow + rows);
        return endRow - startRow != rows;
    }

    /** Narrows {@code left} and {@code right} to the columns that a triangle may cover. */
    public void cutColumns() {
        // An edge's rounding errors are far below a sixteenth, but may take a half up.
        int first = (Math.min(ax, Math.min(bx, cx)) + 7) >> 4, end = (Math.max(ax, Math.max(bx, cx)) + 8) >> 4;
        isUnclipped = first >= left && end <= right;
        left = Math.max(left, first);
        right = Math.min(right, end);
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
