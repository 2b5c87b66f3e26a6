package jglide.voodoo.raster.batch;

/** What the texture stages hand to each other beside their signals. */
public final class Texturing {
    /** What the choice of level found out about one segment. */
    public static final class Segment {
        /** Stands for a sampling that differs from lane to lane. */
        public static final int VARIES = -1;

        /** Bounds of 1/W over the covered pixels. */
        public double leastW, mostW;

        /** No covered pixel samples a larger level than this. */
        public int finestLevel;

        /** The level and the filter of all its lanes, or {@link #VARIES}. */
        public int sampling;
    }

    /** The decoded textures. */
    public long[] texels = new long[0];

    /** By pair of lanes: the index among the texels for the first lane, and for the second. */
    public final int[] evenTexels = new int[Batch.MAX_PAIRS], oddTexels = new int[Batch.MAX_PAIRS];

    /** By lane, the reciprocal of 1/W, for the plain divide. */
    public final long[] reciprocals = new long[Batch.MAX_LANES];

    /** For each vector in which floats leave a coordinate uncertain: its first lane, and a mask of those lanes. */
    public final int[] uncertainVectors = new int[Batch.MAX_LANES + 1], uncertainMasks = new int[Batch.MAX_LANES + 1];

    /** The texels that the vector sampler has fetched. */
    public final long[] lists = new long[1200];

    private final Segment[][] segments = new Segment[2][Spans.MAX_SPANS];

    Texturing() {
        for (Segment[] ofTmu : segments) {
            for (int i = 0; i < ofTmu.length; i++) {
                ofTmu[i] = new Segment();
            }
        }
    }

    public Segment[] segments(int tmu) {
        return segments[tmu];
    }
}
