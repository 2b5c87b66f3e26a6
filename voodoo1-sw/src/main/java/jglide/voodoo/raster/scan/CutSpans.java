package jglide.voodoo.raster.scan;

import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.PixelCounters;
import jglide.voodoo.raster.batch.Spans;
import jglide.voodoo.raster.batch.Stage;

/** Starts a batch: it cuts as many of the waiting spans as fit into chunks. */
public final class CutSpans extends Stage {
    private final boolean avoidsOverlap;

    /** A pipeline that reads what it writes must not meet a pixel twice in one batch. */
    public CutSpans(boolean avoidsOverlap) {
        this.avoidsOverlap = avoidsOverlap;
    }

    @Override
    public void run(Batch batch) {
        Spans spans = batch.spans;
        int end = cut(batch, spans);
        batch.isPacked = false;
        batch.segments = 0;
        int slice = spans.nextSlice;
        for (int span = spans.next, firstChunk = 0; span < end; slice++) {
            span = Math.min(spans.sliceEnds[slice], end);
            int endChunk = spans.chunkEnds[span - 1];
            batch.addSegment(spans.slicePrimitives[slice], firstChunk, endChunk);
            firstChunk = endChunk;
        }
        spans.nextSlice = spans.sliceEnds[slice - 1] > end ? slice - 1 : slice;
        spans.next = end;
    }

    /** Returns the first span that must wait for another batch. */
    private int cut(Batch batch, Spans spans) {
        if (avoidsOverlap) {
            spans.overlaps.clear();
        }
        int[] positions = batch.positions, masks = batch.masks;
        int span = spans.next, chunk = 0, covered = 0, padding = 0, longest = batch.vectorLanes;
        for (; span < spans.count && covered + padding < Batch.FULL_LANES; span++) {
            int position = spans.positions[span], length = spans.lengths[span];
            if (avoidsOverlap && !spans.overlaps.add(position, length)) {
                break;
            }
            covered += length;
            for (; length > longest; length -= longest, position += longest) {
                positions[chunk] = position;
                masks[chunk++] = -1 >>> -longest;
            }
            int overhang = batch.overhang(position);
            positions[chunk] = position - overhang;
            masks[chunk] = (int) ((1L << length) - 1) << overhang;
            chunk += -length >>> 31;
            spans.chunkEnds[span] = chunk;
            padding += overhang + 1;
        }
        batch.chunks = chunk;
        batch.covered = covered;
        batch.counters.add(PixelCounters.IN, covered);
        return span;
    }
}
