package jglide.voodoo.raster.batch;

import jglide.voodoo.raster.primitive.Position;

/** The rows that wait for a batch. Those of one primitive are a <em>slice</em>, and each row has one span of pixels. */
public final class Spans {
    /** The height of the tallest band. */
    public static final int MAX_ROWS = 256;

    public static final int MAX_SPANS = 1024;

    /** By span: the {@link Position} of its first pixel, and its length. */
    public final int[] positions = new int[MAX_SPANS + MAX_ROWS], lengths = new int[MAX_SPANS + MAX_ROWS];

    /** By span: the chunk after its last, once it is in a batch. */
    public final int[] chunkEnds = new int[MAX_SPANS];

    /** By slice: the number of its primitive, its first y, and the span after its last. */
    public final int[] slicePrimitives = new int[MAX_SPANS],
            sliceYs = new int[MAX_SPANS],
            sliceEnds = new int[MAX_SPANS];

    public final Overlaps overlaps = new Overlaps();

    public int count, slices;

    /** The first span that has not been in a batch, and its slice. */
    public int next, nextSlice;

    public boolean hasRoom() {
        return count + MAX_ROWS <= MAX_SPANS;
    }

    public void addSlice(int primitive, int startY, int rows) {
        count += rows;
        slicePrimitives[slices] = primitive;
        sliceYs[slices] = startY;
        sliceEnds[slices++] = count;
    }

    /** Returns how many slices still need their positions and lengths. The first batch finds them for all. */
    public int slicesToWalk() {
        return next == 0 ? slices : 0;
    }

    public void clear() {
        count = 0;
        slices = 0;
        next = 0;
        nextSlice = 0;
    }
}
