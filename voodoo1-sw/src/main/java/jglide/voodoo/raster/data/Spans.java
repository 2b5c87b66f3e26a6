package jglide.voodoo.raster.data;

/** The columns that a primitive covers in some rows, before clipping. */
public final class Spans {
    /** The height of the tallest band. */
    public static final int MAX_ROWS = 64;

    public Primitive primitive = new Primitive();
    public int startY, rows;

    /** By row: the first column covered, and the one after the last. */
    public final int[] starts = new int[MAX_ROWS], ends = new int[MAX_ROWS];

    /** The first row that is not yet in a batch. */
    public int next;

    public Spans of(Primitive p, int startY, int endY) {
        primitive = p;
        this.startY = startY;
        rows = endY - startY;
        return this;
    }
}
