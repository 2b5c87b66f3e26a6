package jglide.voodoo.raster;

import jglide.voodoo.raster.data.Primitive;

/** Finds the columns that a triangle covers in each row: those whose centres lie between its edges, in floats. */
final class Edges {
    /** The most rows that one call of {@link #walk} takes. */
    static final int MAX_ROWS = 128;

    /** By row from the first walked: the first column covered and the one after the last, before clipping. */
    final int[] starts = new int[MAX_ROWS], ends = new int[MAX_ROWS];

    /** Walks the rows from {@code startY} up to {@code endY}, and returns how many pixels they cover. */
    int walk(Primitive p, int startY, int endY) {
        if (p.kind == Primitive.Kind.PIXELS) {
starts[0] = p.ax;
ends[0] = p.bx;
return endY > startY ? p.bx - p.ax : 0;
}
float ax = p.ax / 16f, ay = p.ay / 16f, bx = p.bx / 16f, by = p.by / 16f, cx = p.cx / 16f, cy = p.cy / 16f;
        float longSlope = (cx - ax) / (cy - ay),
                upperSlope = slope(bx - ax, by - ay),
                lowerSlope = slope(cx - bx, cy - by);
        int pixels = 0;
        float centre = startY + 0.5f;
        for (int i = 0; i < endY - startY; i++, centre++) {
            int one = column(ax + (centre - ay) * longSlope);
            int other = column(centre < by ? ax + (centre - ay) * upperSlope : bx + (centre - by) * lowerSlope);
            starts[i] = Math.min(one, other);
            ends[i] = Math.max(one, other);
            pixels += Math.abs(one - other);
        }
        return pixels;
    }

    /** Returns how many pixels any number of rows cover. */
    int count(Primitive p, int startY, int endY) {
        int pixels = 0;
        for (int y = startY; y < endY; y += MAX_ROWS) {
            pixels += walk(p, y, Math.min(y + MAX_ROWS, endY));
        }
        return pixels;
    }

    private static float slope(float dx, float dy) {
        return dy == 0 ? 0 : dx / dy;
    }

    /** Rounds to nearest, and halves down. */
    private static int column(float x) {
        return (int) Math.ceil(x - 0.5f);
    }
}
