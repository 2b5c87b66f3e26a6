package jglide.voodoo.raster;

import java.util.Arrays;
import jglide.voodoo.raster.data.Spans;

/** For each row of a band, a range of columns that holds all that the batch covers there. */
final class Overlaps {
    private static final int ROWS = Spans.MAX_ROWS;

    /** By y modulo the height of the tallest band. */
    private final int[] starts = new int[ROWS], ends = new int[ROWS];

    Overlaps() {
        clear();
    }

    void clear() {
        Arrays.fill(starts, Integer.MAX_VALUE);
        Arrays.fill(ends, 0);
    }

    /** Adds a span, or returns false if it may overlap another. */
    boolean add(int y, int start, int end) {
        int row = y & (ROWS - 1);
        if (Math.max(start, starts[row]) < Math.min(end, ends[row])) {
            return false;
        }
        starts[row] = Math.min(starts[row], start);
        ends[row] = Math.max(ends[row], end);
        return true;
    }
}
