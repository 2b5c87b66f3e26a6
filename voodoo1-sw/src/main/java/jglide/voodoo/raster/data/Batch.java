package jglide.voodoo.raster.data;

/**
 * The pixels that one thread takes through the pipeline together.
 *
 * <p>Coverage is a list of chunks, each eight lanes for consecutive pixels of a row. The chunks of one primitive are a segment. Values live in planes of 16
 * bits for each lane of each chunk, covered or not.
 *
 * <p>A colour takes a plane for each channel. A channel is its plane's <em>high</em> byte, so that a product of two
 * needs no shift; the low byte is noise.
 */
public final class Batch {
    public static final int LANES = 8, ALL_LANES = 0xFF;

    /** Twice the longest row. Fewer would leave a stage's start-up too large a share, and more would leave the cache. */
    public static final int MAX_CHUNKS = 256;

    /** The planes with a fixed use. */
    public static final int ZEROS = 0, DISCARDED = 1;

    public static final int FIXED_PLANES = 2;

    /** The planes from {@code FIRST_CONSTANT} on are for constants. */
    public static final int FIRST_CONSTANT = 48, PLANES = 64;

    /** Leaves room for the longest vector after the last lane. */
    public static final int LENGTH = MAX_CHUNKS * LANES + 160;

    public final char[] memory;
    public final int[] writtenPixels;
    public final PixelCounters counters = new PixelCounters();

    public long[] texels = new long[0];
    public char[] fogTable = new char[0];

    /** The spans of the primitive being scanned, and room to count another's. */
    public final Spans spans = new Spans(), spareSpans = new Spans();

    public int chunkCount;

    /** By chunk: its {@link Position}, its distance from the start of a buffer, and a bit for each lane that it covers. */
    public final int[] positions = new int[MAX_CHUNKS + LANES],
            offsets = new int[MAX_CHUNKS],
            masks = new int[MAX_CHUNKS + LANES];

    /** How many lanes the chunks cover. */
    public int covered;

    public int segments;

    /** The chunk after each segment's last. */
    public final int[] segmentEnds = new int[MAX_CHUNKS + 1];

    public final int[] segmentPrimitives = new int[MAX_CHUNKS + 1];

    /** What the texture stages hand on, where 16 bits are too few. */
    public final int[] lods = new int[LENGTH], coordinates = new int[LENGTH], texelIndices = new int[LENGTH];

    /** Room for a stage to work in. */
    public final int[] chunkNotes = new int[MAX_CHUNKS + 1];

    public final long[] longs = new long[2 * LENGTH];
    public final float[] chunkFloats = new float[2 * MAX_CHUNKS];
    public final Extent extent = new Extent();

    /** By plane: the value that fills it, for the planes that only ever hold constants. */
    public final char[] constants = new char[PLANES];

    private final Primitive[] primitives;
    private final char[][] planes = new char[PLANES][LENGTH];

    public Batch(char[] memory, Primitive[] primitives, int[] writtenPixels) {
        this.memory = memory;
        this.primitives = primitives;
        this.writtenPixels = writtenPixels;
    }

    public int lanes() {
        return chunkCount * LANES;
    }

    /** Notes that a test has uncovered lanes. */
    public void uncover(int counter, int lanes) {
        counters.add(counter, lanes);
        covered -= lanes;
    }

    public Primitive primitive(int segment) {
        return primitives[segmentPrimitives[segment]];
    }

    public char[] input(Step step, int index) {
        return planes[step.inputs[index]];
    }

    public char[] output(Step step, int index) {
        return planes[step.outputs[index]];
    }
}
