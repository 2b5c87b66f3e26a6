package jglide.voodoo.raster.batch;

import java.util.Arrays;
import jglide.voodoo.raster.primitive.Position;

/** For each row of a band, a range of columns that holds all that the batch covers there. */
public final class Overlaps {
    /** By y modulo the height of the tallest band. */
    private final int[] starts = new int[Spans.MAX_ROWS], ends = new int[Spans.MAX_ROWS];

    Overlaps() {}

    public void clear() {
        Arrays.fill(starts, Integer.MAX_VALUE);
        Arrays.fill(ends, 0);
    }

    /** Adds a span, or returns false if it may overlap another. */
    public boolean add(int position, int length) {
        int row = Position.y(position) & (Spans.MAX_ROWS - 1), start = Position.x(position), end = start + length;
        if (Math.max(start, starts[row]) < Math.min(end, ends[row])) {
            return false;
        }
        starts[row] = Math.min(starts[row], start);
        ends[row] = Math.max(ends[row], end);
        return true;
    }
}
