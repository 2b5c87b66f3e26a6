package jglide.voodoo.raster;

import static jglide.voodoo.raster.data.Batch.LANES;

import jglide.api.register.FbzMode;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.PixelCounters;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Spans;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.plan.DrawState;
import jglide.voodoo.raster.stage.Stage;

/** Takes spans into a batch: it clips and stipples them, and keeps apart those that overlap. */
final class Scanner {
    private final Batch batch;
    private final Spans spans;
    private final Overlaps overlaps = new Overlaps();
    private final Step cutStep = new Step();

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
    int scan(Primitive p, int firstRow, Stage cut) {
        int firstChunk = batch.chunkCount;
        spans.next = firstRow;
        cutStep.settings[0] = avoidsOverlap ? firstOverlap(firstRow) : spans.rows;
        cut.run(batch, cutStep);
        if (p.right > lastStart) {
            keepInRow(firstChunk);
        }
        if (FbzMode.STIPPLE_ENABLE.isSet(fbzMode)) {
            leftOut += Stipple.apply(batch, firstChunk, p, FbzMode.STIPPLE_PATTERN.isSet(fbzMode));
        }
        return spans.next;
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
