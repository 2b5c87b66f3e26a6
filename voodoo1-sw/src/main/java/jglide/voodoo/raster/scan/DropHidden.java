package jglide.voodoo.raster.scan;

import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Stage;

/** Drops the chunks that cover nothing and trims the others, if that pays. No signal outlives this stage. */
public final class DropHidden extends Stage {
    /** It pays when more lanes than this would go for each chunk. */
    private static final int WORTH = 3;

    @Override
    public void run(Batch batch) {
        if (batch.lanes - batch.covered <= WORTH * batch.chunks) {
            return;
        }
        int[] masks = batch.masks, positions = batch.positions;
        // The lanes are void from here on, so their array can take the new number of the chunk after each.
        int[] newEnds = batch.firstLanes;
        int kept = 0;
        for (int chunk = 0, chunks = batch.chunks; chunk < chunks; chunk++) {
            int mask = masks[chunk], position = positions[chunk], hidden = Integer.numberOfTrailingZeros(mask);
            int trimmed = hidden - batch.overhang(position + hidden);
            masks[kept] = mask >>> trimmed;
            positions[kept] = position + trimmed;
            kept += 1 - (hidden >> 5);
            newEnds[chunk] = kept;
        }
        batch.chunks = kept;
        batch.isPacked = false;

        int segments = batch.segments;
        batch.segments = 0;
        for (int segment = 0, firstChunk = 0; segment < segments; segment++) {
            int endChunk = newEnds[batch.segmentEnds[segment] - 1];
            batch.addSegment(batch.segmentPrimitives[segment], firstChunk, endChunk);
            firstChunk = endChunk;
        }
    }
}
