package jglide.voodoo.raster.scan;

import jglide.voodoo.raster.primitive.Primitive;

/** A triangle covers the pixels whose centres lie between its edges, which are reckoned in floats. */
public final class Edges {
    private Edges() {}

    /** Returns the first column that a primitive covers in a row, before clipping. */
    public static int start(Primitive p, int y) {
        return p.kind == Primitive.Kind.PIXELS ? p.ax : Math.min(onLongEdge(p, y), onShortEdge(p, y));
    }

    /** Returns the column after the last. */
    public static int end(Primitive p, int y) {
        return p.kind == Primitive.Kind.PIXELS ? p.bx : Math.max(onLongEdge(p, y), onShortEdge(p, y));
    }

    /** Returns how many pixels a primitive covers in some rows, between two columns. */
    public static int count(Primitive p, int startY, int endY, int left, int right) {
        int pixels = 0;
        for (int y = startY; y < endY; y++) {
            pixels += Math.max(0, Math.min(end(p, y), right) - Math.max(start(p, y), left));
        }
        return pixels;
    }

    /** Returns how many pixels clipping leaves of a submitted primitive, in the rows before a given one. */
    public static int countUnclipped(Primitive p, int endY) {
        int startY = p.firstY(p.startRow, p.endRow);
        return count(p, startY, Math.min(endY, startY + p.endRow - p.startRow), p.left, p.right);
    }

    /** Returns how many pixels clipping takes from a submitted primitive. */
    public static int countClipped(Primitive p) {
        return count(p, p.startY, p.endY, Short.MIN_VALUE, Short.MAX_VALUE) - countUnclipped(p, p.endY);
    }

    private static int onLongEdge(Primitive p, int y) {
        return column(p.ax, p.ay, p.cx, p.cy, y);
    }

    private static int onShortEdge(Primitive p, int y) {
        return 16 * y + 8 < p.by ? column(p.ax, p.ay, p.bx, p.by, y) : column(p.bx, p.by, p.cx, p.cy, y);
    }

    /** An edge of no height has no finite slope, but no row's centre meets it. */
    private static int column(float x0, float y0, float x1, float y1, int y) {
        float sixteenths = x0 + ((16 * y + 8) - y0) * ((x1 - x0) / (y1 - y0));
        // Rounds to nearest and halves down: a double holds the sum exactly, and the cast rounds a positive number
        // down.
        return (1 << 16) - (int) (0x1p16 + 0.5 - sixteenths / 16);
    }
}
