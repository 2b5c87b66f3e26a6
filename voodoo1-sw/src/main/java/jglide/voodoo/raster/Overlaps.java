package jglide.voodoo.raster;

/** For each row of a band, a range of columns that holds all that the batch covers there. */
final class Overlaps {
    private static final int ROWS = Long.SIZE;

    private final int[] starts = new int[ROWS], ends = new int[ROWS];

    /** A bit for each row that has a range, by y modulo the height of the tallest band. */
    private long used;

    void clear() {
        used = 0;
    }

    boolean meets(int y, int start, int end) {
        return (used >> y & 1) != 0 && start < ends[y & (ROWS - 1)] && end > starts[y & (ROWS - 1)];
    }

    void add(int y, int start, int end) {
        int row = y & (ROWS - 1);
        boolean first = (used >> row & 1) == 0;
        starts[row] = first ? start : Math.min(starts[row], start);
        ends[row] = first ? end : Math.max(ends[row], end);
        used |= 1L << row;
    }
}
