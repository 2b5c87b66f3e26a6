package jglide.voodoo.raster.batch;

/** The chip's statistics, as far as one thread has counted them. */
public final class PixelCounters {
    public static final int IN = 0;
    public static final int CHROMA_FAIL = 1;
    public static final int DEPTH_FAIL = 2;
    public static final int ALPHA_FAIL = 3;
    public static final int OUT = 4;
    public static final int COUNT = 5;

    /** Keeps two threads' counters out of one cache line. */
    private static final int PADDING = 16;

    private final int[] counts = new int[COUNT + PADDING];

    public void add(int counter, int pixels) {
        counts[counter] += pixels;
    }

    /** Returns a count and zeroes it. */
    public int take(int counter) {
        int count = counts[counter];
        counts[counter] = 0;
        return count;
    }
}
