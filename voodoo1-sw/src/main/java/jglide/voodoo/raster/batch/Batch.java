package jglide.voodoo.raster.batch;

import java.util.Arrays;
import jglide.voodoo.raster.primitive.DrawState;
import jglide.voodoo.raster.primitive.Position;
import jglide.voodoo.raster.primitive.Primitive;

/**
 * The fragments that one thread takes through the pipeline together.
 *
 * <p>A <em>chunk</em> is a run of pixels in a row, no longer than a vector, with a mask of those that are still covered.
 * The chunks of one primitive are a <em>segment</em>. A chunk has a <em>lane</em> for each pixel up to its last covered
 * one, rounded up to a pair, and the next chunk's lanes follow at once. So the stages that touch memory go by chunks,
 * and all others go along the lanes with full vectors, however small the triangles are.
 *
 * <p>Stages go through chunks and segments in order. They may store a vector's length past the end of each, since the
 * next overwrites that.
 */
public final class Batch {
    public static final int MAX_VECTOR_LANES = 32;

    /** A batch ends once it has this many lanes. Fewer would not pay for starting a stage, and more leave the cache. */
    public static final int FULL_LANES = 4096;

    /** Leaves room for the longest span and a few vectors after that. */
    public static final int MAX_LANES = FULL_LANES + 4096 + 5 * MAX_VECTOR_LANES, MAX_PAIRS = MAX_LANES / 2;

    public final Spans spans = new Spans();
    public final PixelCounters counters = new PixelCounters();
    public final SegmentBounds bounds = new SegmentBounds();
    public final Texturing texturing = new Texturing();

    /** The colours that were written to the linear frame buffer. */
    public final int[] lfbColors;

    public DrawState state = new DrawState();

    /** The lanes of a vector. As the step of a loop it is unknown to the JIT, which therefore does not unroll the loop. */
    public int vectorLanes = MAX_VECTOR_LANES;

    /** The distance of a pixel from the start of its buffer is {@code rowOrigin + y * rowStride + x}. */
    public int rowOrigin, rowStride;

    /** In the last row that this thread may draw, the position of the last vector that fits. */
    public int lastPosition;

    public int chunks;

    /** By chunk: its {@link Position}, a bit for each covered pixel, and its distance from the start of a buffer. */
    public final int[] positions = new int[MAX_PAIRS], masks = new int[MAX_PAIRS], offsets = new int[MAX_PAIRS];

    /** By chunk: its first lane. One more entry ends the last chunk. */
    public final int[] firstLanes = new int[MAX_PAIRS];

    /** Whether the chunks have been given their lanes. */
    public boolean isPacked;

    /** The number of lanes, and of those that are covered. */
    public int lanes, covered;

    /** By pair of lanes: the position of the first. */
    public final int[] pairPositions = new int[MAX_PAIRS];

    public int segments;

    /** By segment: the chunk after its last, and the number of its primitive. */
    public final int[] segmentEnds = new int[Spans.MAX_SPANS + 1], segmentPrimitives = new int[Spans.MAX_SPANS + 1];

    private final Primitive[] primitives;
    private final char[][] signals = new char[Signal.SLOTS][MAX_LANES];

    public Batch(Primitive[] primitives, int[] lfbColors) {
        this.primitives = primitives;
        this.lfbColors = lfbColors;
        Arrays.fill(signals[Signal.FULL_SLOT], (char) 0xFF00);
    }

    /** Returns a signal's value for each lane. */
    public char[] values(Signal signal) {
        return signals[signal.slot];
    }

    /** Returns the lane after a segment's last. */
    public int end(int segment) {
        return firstLanes[segmentEnds[segment]];
    }

    public Primitive primitive(int segment) {
        return primitives[segmentPrimitives[segment]];
    }

    /** Returns the primitive of one of the spans' slices. */
    public Primitive slicePrimitive(int slice) {
        return primitives[spans.slicePrimitives[slice]];
    }

    public int position(int lane) {
        return pairPositions[lane >> 1] + (lane & 1);
    }

    /** Returns the distance of a position from the start of a buffer. */
    public int offset(int position) {
        return rowOrigin + Position.y(position) * rowStride + Position.x(position);
    }

    /**
     * Returns how far left a chunk must start instead. A stage stores back a whole vector, and the pixels past the end of
     * the last row may be another thread's.
     */
    public int overhang(int position) {
        int excess = position - lastPosition;
        return Integer.compareUnsigned(excess, vectorLanes) < 0 ? excess : 0;
    }

    /** Ends a segment at a chunk, unless that would leave it empty. */
    public void addSegment(int primitive, int firstChunk, int endChunk) {
        segmentEnds[segments] = endChunk;
        segmentPrimitives[segments] = primitive;
        segments += (firstChunk - endChunk) >>> 31;
    }

    /** Notes that fragments have failed a test, for one of the {@link PixelCounters}. */
    public void fail(int counter, int fragments) {
        counters.add(counter, fragments);
        covered -= fragments;
    }
}
