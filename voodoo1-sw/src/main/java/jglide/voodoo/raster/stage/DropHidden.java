package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.data.Batch.LANES;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/**
 * Drops the chunks and segments that cover nothing, unless they are too few to pay. It moves its input along with them,
 * in place; any other plane is now void.
 */
final class DropHidden extends Stage {
    /** A chunk is worth dropping when about this many others must move for it. */
    private static final int WORTH = 16;

    @Override
    public void run(Batch batch, Step step) {
        int[] masks = batch.masks, positions = batch.positions, offsets = batch.offsets;
        int hidden = 0, count = batch.chunkCount;
        for (int c = 0; c < count; c++) {
            hidden += (masks[c] - 1) >>> 31;
        }
        if (hidden * WORTH <= count) {
            return;
        }
        char[] plane = batch.input(step, 0);
        int kept = 0, segments = 0;
        for (int segment = 0, c = 0; segment < batch.segments; segment++) {
            int first = kept;
            for (int end = batch.segmentEnds[segment]; c < end; c++) {
                int mask = masks[c];
                masks[kept] = mask;
                positions[kept] = positions[c];
                offsets[kept] = offsets[c];
                if (step.inputs[0] != Batch.ZEROS) {
                    System.arraycopy(plane, c * LANES, plane, kept * LANES, LANES);
                }
                kept += -mask >>> 31;
            }
            batch.segmentEnds[segments] = kept;
            batch.segmentPrimitives[segments] = batch.segmentPrimitives[segment];
            segments += (first - kept) >>> 31;
        }
        batch.segments = segments;
        batch.chunkCount = kept;
    }
}
