package jglide.voodoo.raster;

import static jglide.voodoo.raster.data.Batch.LANES;

import java.util.Arrays;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.PixelCounters;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Spans;
import jglide.voodoo.raster.plan.DrawState;
import jglide.voodoo.register.FbzMode;

/** Cuts spans into the chunks of a batch. */
final class Scanner {
    private final Batch batch;
    private final Spans spans;
    private final Overlaps overlaps = new Overlaps();

    /** The distance of a pixel from the start of its buffer is {@code rowOrigin + y * rowStride + x}. */
    private int rowOrigin, rowStride;

    /** A stage loads and stores all eight lanes, and the next row may be another thread's, so no chunk starts after this. */
    private int lastStart;

    private int fbzMode;
    private boolean avoidsOverlap, takesAnySpan;

    /** The pixels of the batch's spans that are in no chunk's mask. */
    private int leftOut;

    Scanner(Batch batch) {
        this.batch = batch;
        this.spans = batch.spans;
        clear();
    }

    void begin(DrawState state, Primitive p) {
        rowOrigin = p.rowBase * state.rowPixels;
        rowStride = p.rowStep * state.rowPixels;
        lastStart = state.rowPixels - LANES;
        fbzMode = state.fbzMode;
        avoidsOverlap = state.readsOwnWrites;
        takesAnySpan = !avoidsOverlap && !FbzMode.STIPPLE_ENABLE.isSet(fbzMode);
    }

    /** Returns whether some rows of a triangle can go straight into the batch, as a chunk each. */
    boolean fitsAChunkPerRow(Primitive p, int rows) {
        return p.isNarrow && takesAnySpan && p.left <= lastStart && batch.chunkCount + rows <= Batch.MAX_CHUNKS;
    }

    /** Adds the spans from a given one on, and returns the first that must wait for another batch, or their number. */
    int scan(Primitive p, int firstRow) {
        int firstChunk = batch.chunkCount;
        int endRow = cut(p.left, p.right, firstRow, avoidsOverlap ? firstOverlap(p, firstRow) : spans.rows);
        if (FbzMode.STIPPLE_ENABLE.isSet(fbzMode)) {
            leftOut += Stipple.apply(batch, firstChunk, p, FbzMode.STIPPLE_PATTERN.isSet(fbzMode));
        }
        return endRow;
    }

    private int cut(int left, int right, int firstRow, int endRow) {
        int[] positions = batch.positions, masks = batch.masks;
        int row = firstRow, count = batch.chunkCount;
        // Masks are full unless set otherwise, but the edges stage may have written past its last.
        Arrays.fill(masks, count, count + LANES, Batch.ALL_LANES);
        for (; row < endRow; row++) {
            int x = Math.max(spans.starts[row], left), length = Math.max(Math.min(spans.ends[row], right) - x, 0);
            if (length > (Batch.MAX_CHUNKS - count) * LANES) {
                break;
            }
            leftOut += spans.ends[row] - spans.starts[row] - length;
            int position = Position.of(x, spans.startY + row);
            // Four at a time, whether needed or not, since the processor cannot predict the length.
            int chunks = (length + LANES - 1) >> 3, done = 0;
            do {
                positions[count + done + 3] = position + (done + 3) * LANES;
                positions[count + done + 2] = position + (done + 2) * LANES;
                positions[count + done + 1] = position + (done + 1) * LANES;
                positions[count + done] = position + done * LANES;
                done += 4;
            } while (done < chunks);
            if (chunks > 0) {
                count += chunks;
                int lastX = x + (chunks - 1) * LANES, excess = Math.max(0, lastX - lastStart);
                positions[count - 1] -= excess;
                masks[count - 1] = Batch.ALL_LANES >> (lastX + LANES - x - length) << excess;
            }
        }
        batch.chunkCount = count;
        return row;
    }

    private int firstOverlap(Primitive p, int firstRow) {
        int row = firstRow;
        while (row < spans.rows
                && overlaps.add(
                        spans.startY + row, Math.max(spans.starts[row], p.left), Math.min(spans.ends[row], p.right))) {
            row++;
        }
        return row;
    }

    /** Starts a batch. */
    void clear() {
        batch.chunkCount = 0;
        batch.segments = 0;
        Arrays.fill(batch.masks, Batch.ALL_LANES);
    }

    /** Completes the batch for the pipeline. */
    void finish() {
        int[] positions = batch.positions, offsets = batch.offsets, masks = batch.masks;
        int origin = rowOrigin, stride = rowStride, count = batch.chunkCount, covered = 0;
        for (int c = 0; c < count; c++) {
            offsets[c] = origin + (positions[c] >> 16) * stride + (positions[c] & 0xFFFF);
        }
        for (int c = 0; c < count; c++) {
            covered += Integer.bitCount(masks[c]);
        }
        batch.covered = covered;
        batch.counters.add(PixelCounters.IN, covered + leftOut);
        leftOut = 0;
        if (avoidsOverlap) {
            overlaps.clear();
        }
    }
}
