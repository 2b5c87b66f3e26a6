package jglide.voodoo.raster.data;

/**
 * The pixels that one thread takes through the pipeline together.
 *
 * <p>Coverage is a list of chunks, each up to sixteen consecutive pixels of a row. The chunks of one primitive are a
 * segment. Values live in planes of 16 bits for each lane. A chunk has a lane for each pixel up to its last covered one,
 * rounded up to a pair, and the next chunk's lanes follow at once. So a plane has few gaps, however small the triangles.
 *
 * <p>Stages go through chunks and segments in order, and may store past the end of each: the next overwrites that.
 *
 * <p>A colour takes a plane for each channel. A channel is its plane's <em>high</em> byte, so that a product of two
 * needs no shift; the low byte is noise.
 */
public final class Batch {
    public static final int LANES = 16, ALL_LANES = 0xFFFF;

    /** Fewer would leave a stage's start-up too large a share, and more would leave the cache. */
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

    /** The distance of a pixel from the start of its buffer is {@code rowOrigin + y * rowStride + x}. */
    public int rowOrigin, rowStride;

    public int chunkCount;

    /** By chunk: its {@link Position}, its distance from the start of a buffer, and a bit for each lane that it covers. */
    public final int[] positions = new int[MAX_CHUNKS + LANES],
            offsets = new int[MAX_CHUNKS + LANES],
            masks = new int[MAX_CHUNKS + LANES];

    /** By chunk: its first lane. One more entry ends the last chunk. */
    public final int[] starts = new int[MAX_CHUNKS + 1];

    /** By pair of lanes: the position of the first. */
    public final int[] places = new int[LENGTH / 2];

    /** How many lanes the chunks cover. */
    public int covered;

    public int segments;

    /** The chunk after each segment's last. */
    public final int[] segmentEnds = new int[MAX_CHUNKS + 1];

    public final int[] segmentPrimitives = new int[MAX_CHUNKS + 1];

    /** By pair of lanes: the texels of the first and of the second. */
    public final int[] evenTexels = new int[LENGTH / 2], oddTexels = new int[LENGTH / 2];

    /** Room for a stage to work in. */
    public final int[] notes = new int[LENGTH / 4], ints = new int[LENGTH];

    public final long[] longs = new long[LENGTH];

    public final long[][] longsByPair = new long[3][LENGTH / 2];

    /** Room for an output, as {@link Pairs}. */
    public final int[] pairs;

    public final Extent extent = new Extent();

    /** By plane: the value that fills it, for the planes that only ever hold constants. */
    public final char[] constants = new char[PLANES];

    private final Pairs outputPairs = new Pairs();
    private final Pairs[] inputPairs = {new Pairs(), new Pairs(), new Pairs(), new Pairs()};
    private final Primitive[] primitives;
    private final char[][] planes = new char[PLANES + 1][LENGTH];

    public Batch(char[] memory, Primitive[] primitives, int[] writtenPixels) {
        this.memory = memory;
        this.primitives = primitives;
        this.writtenPixels = writtenPixels;
        pairs = outputPairs.values;
    }

    public int lanes() {
        return starts[chunkCount];
    }

    /** Returns how many lanes a chunk with a given mask has. */
    public static int length(int mask) {
        return (Integer.SIZE + 1 - Integer.numberOfLeadingZeros(mask)) & ~1;
    }

    /** Returns a segment's first lane. */
    public int start(int segment) {
        return segment == 0 ? 0 : end(segment - 1);
    }

    /** Returns the lane after a segment's last. */
    public int end(int segment) {
        return starts[segmentEnds[segment]];
    }

    /** Returns the distance of a position from the start of a buffer. */
    public int offset(int position) {
        return Position.at(position, rowOrigin, 1, rowStride);
    }

    public int position(int lane) {
        return places[lane >> 1] + (lane & 1);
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

    /** Returns a copy of an input, as {@link Pairs}. */
    public int[] inputPairs(Step step, int index) {
        return inputPairs[index].load(input(step, index), lanes());
    }

    /** Copies {@link #pairs} to a plane. */
    public void storePairs(char[] plane) {
        outputPairs.store(plane, lanes());
    }

    /** Returns a plane that a stage may use while it runs. */
    public char[] spare() {
        return planes[PLANES];
    }

    /** Makes the spare plane a step's first input from now on, and that the spare one. */
    public void replaceInput(Step step) {
        char[] old = input(step, 0);
        planes[step.inputs[0]] = spare();
        planes[PLANES] = old;
    }
}
