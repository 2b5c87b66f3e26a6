package jglide.voodoo.raster;

import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Spans;
import jglide.voodoo.raster.stage.Edges;

/** Counts a primitive's pixels without drawing them. */
final class Coverage {
    private Coverage() {}

    /** Returns how many pixels some rows cover between two columns. */
    static int count(Primitive p, int startY, int endY, int left, int right, Spans spans) {
        int pixels = 0;
        for (int y = startY; y < endY; y += Spans.MAX_ROWS) {
            Edges.walk(spans.of(p, y, Math.min(y + Spans.MAX_ROWS, endY)));
            for (int row = 0; row < spans.rows; row++) {
                pixels += Math.max(0, Math.min(spans.ends[row], right) - Math.max(spans.starts[row], left));
            }
        }
        return pixels;
    }

    /** Returns how many of a submitted primitive's pixels, after clipping, come before a row. */
    static int drawnAbove(Primitive p, int endY, Spans spans) {
        int startY = p.firstY(p.startRow, p.endRow);
        return count(p, startY, Math.min(endY, startY + p.endRow - p.startRow), p.left, p.right, spans);
    }

    /** Returns how many of a submitted primitive's pixels lie in rows that are clipped. */
    static int inClippedRows(Primitive p, Spans spans) {
        int rows = Math.max(0, p.endRow - p.startRow), startY = rows == 0 ? p.startY : p.firstY(p.startRow, p.endRow);
        int left = Short.MIN_VALUE, right = Short.MAX_VALUE;
        return count(p, p.startY, startY, left, right, spans) + count(p, startY + rows, p.endY, left, right, spans);
    }
}
