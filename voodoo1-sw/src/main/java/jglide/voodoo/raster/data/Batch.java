package jglide.voodoo.raster.data;

/**
 * The pixels that one thread takes through the pipeline together.
 *
 * <p>Coverage is a list of chunks: eight aligned pixels of a row, with a mask. Values live in planes, an int for each
 * fragment. At first a plane has a fragment for every lane of every chunk; once the depth test is done, it has only
 * those that the masks still cover, without gaps. The fragments of one primitive are a segment.
 */
public final class Batch {
    public static final int CHUNK = 8;

    /** Enough for the longest row. */
    public static final int MAX_CHUNKS = 128;

    /** The planes with a fixed use. */
    public static final int ZEROS = 0, POSITIONS = 1;

    public static final int FIXED_PLANES = 2;
    public static final int PLANES = 24;

    /** Leaves room for the longest vector after the last fragment. */
    private static final int PLANE_LENGTH = MAX_CHUNKS * CHUNK + 68;

    public final short[] memory;
    public final int[] writtenPixels;
    public final PixelCounters counters = new PixelCounters();

    public long[] texels = new long[0];
    public int[] fogTable = new int[0];

    public int chunks;
    public final int[] chunkPositions = new int[MAX_CHUNKS];

    /** Each chunk's distance from the start of a buffer. */
    public final int[] chunkOffsets = new int[MAX_CHUNKS];

    public final int[] chunkMasks = new int[MAX_CHUNKS];

    /** Each chunk's first fragment after compaction, and then the end of the last. */
    public final int[] chunkFragments = new int[MAX_CHUNKS + 1];

    public int segments;
    public final int[] segmentEnds = new int[MAX_CHUNKS];
    public final int[] segmentPrimitives = new int[MAX_CHUNKS];

    public int fragments;

    /** The fragments that a test after compaction has marked as dropped. */
    public int rejected;

    /** The two rows of texel pairs around each bilinear sample. */
    public final long[] upperTexels = new long[PLANE_LENGTH], lowerTexels = new long[PLANE_LENGTH];

    private final Primitive[] primitives;
    private final int[][] planes = new int[PLANES][PLANE_LENGTH];

    public Batch(short[] memory, Primitive[] primitives, int[] writtenPixels) {
        this.memory = memory;
        this.primitives = primitives;
        this.writtenPixels = writtenPixels;
    }

    public Primitive primitive(int segment) {
        return primitives[segmentPrimitives[segment]];
    }

    public int[] positions() {
        return planes[POSITIONS];
    }

    public int[] input(Step step, int index) {
        return planes[Operand.plane(step.inputs[index])];
    }

    public int[] output(Step step, int index) {
        return planes[step.outputs[index]];
    }
}
