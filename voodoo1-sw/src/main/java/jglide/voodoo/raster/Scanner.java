package jglide.voodoo.raster;

import static jglide.voodoo.raster.data.Batch.LANES;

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

    /** A stage loads and stores a whole chunk, and the next row may be another thread's, so no chunk starts after this. */
    private int lastStart;

    private int fbzMode;
    private boolean avoidsOverlap, takesAnySpan;

    /** The pixels of the batch's spans that are in no chunk's mask. */
    private int leftOut;

    Scanner(Batch batch) {
        this.batch = batch;
        this.spans = batch.spans;
    }

    void begin(DrawState state, Primitive p) {
        batch.rowOrigin = p.rowBase * state.rowPixels;
        batch.rowStride = p.rowStep * state.rowPixels;
        lastStart = state.rowPixels - LANES;
        fbzMode = state.fbzMode;
        avoidsOverlap = state.readsOwnWrites;
        takesAnySpan = !avoidsOverlap && !FbzMode.STIPPLE_ENABLE.isSet(fbzMode);
    }

    /** Returns whether some rows of a triangle can go straight into the batch, as a chunk each. */
    boolean fitsAChunkPerRow(Primitive p, int rows) {
        return p.isUnclipped
                && p.right - p.left <= LANES
                && takesAnySpan
                && p.right <= lastStart
                && batch.chunkCount + rows <= Batch.MAX_CHUNKS;
    }

    /** Cuts the spans to the clip rectangle. */
    void clip(Primitive p) {
        for (int row = 0; row < spans.rows && !p.isUnclipped; row++) {
            int start = Math.max(spans.starts[row], p.left), end = Math.max(Math.min(spans.ends[row], p.right), start);
            leftOut += spans.ends[row] - spans.starts[row] - (end - start);
            spans.starts[row] = start;
            spans.ends[row] = end;
        }
    }

    /** Adds the spans from a given one on, and returns the first that must wait for another batch, or their number. */
    int scan(Primitive p, int firstRow) {
        int firstChunk = batch.chunkCount;
        int endRow = cut(firstRow, avoidsOverlap ? firstOverlap(firstRow) : spans.rows);
        if (p.right > lastStart) {
            keepInRow(firstChunk);
        }
        if (FbzMode.STIPPLE_ENABLE.isSet(fbzMode)) {
            leftOut += Stipple.apply(batch, firstChunk, p, FbzMode.STIPPLE_PATTERN.isSet(fbzMode));
        }
        return endRow;
    }

    private int cut(int firstRow, int endRow) {
        int[] positions = batch.positions, masks = batch.masks, starts = spans.starts, ends = spans.ends;
        int row = firstRow, count = batch.chunkCount;
        for (; row < endRow; row++) {
            int length = ends[row] - starts[row], end = count + ((length + LANES - 1) >> 4);
            if (end > Batch.MAX_CHUNKS) {
                break;
            }
            int position = Position.of(starts[row], spans.startY + row), c = count;
            // Four at a time, whether needed or not, since the processor cannot predict the length.
            do {
                positions[c + 3] = position + 3 * LANES;
                positions[c] = position;
                positions[c + 1] = position + LANES;
                positions[c + 2] = position + 2 * LANES;
                masks[c + 3] = masks[c + 2] = masks[c + 1] = masks[c] = Batch.ALL_LANES;
                position += 4 * LANES;
                c += 4;
            } while (c < end);
            masks[Math.max(end - 1, count)] = Batch.ALL_LANES >> (-length & (LANES - 1));
            count = end;
        }
        batch.chunkCount = count;
        return row;
    }

    private void keepInRow(int firstChunk) {
        int[] positions = batch.positions, masks = batch.masks;
        for (int c = firstChunk, end = batch.chunkCount, last = lastStart; c < end; c++) {
            int excess = Math.max(0, Position.x(positions[c]) - last);
            positions[c] -= excess;
            masks[c] <<= excess;
        }
    }

    private int firstOverlap(int firstRow) {
        int row = firstRow;
        while (row < spans.rows && overlaps.add(spans.startY + row, spans.starts[row], spans.ends[row])) {
            row++;
        }
        return row;
    }

    /** Starts a batch. */
    void clear() {
        batch.chunkCount = 0;
        batch.segments = 0;
    }

    /** Counts the pixels of a batch whose chunks have been placed. */
    void finish() {
        batch.counters.add(PixelCounters.IN, batch.covered + leftOut);
        leftOut = 0;
        if (avoidsOverlap) {
            overlaps.clear();
        }
    }
}
