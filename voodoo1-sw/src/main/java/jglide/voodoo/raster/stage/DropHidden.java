package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_SHORTS;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/**
 * Drops the chunks and segments that cover nothing, unless they are too few to pay. It moves its input along with them,
 * in place; any other plane is now void.
 */
class DropHidden extends Stage {
    /** A chunk is worth dropping when about this many others must move for it. */
    private static final int WORTH = 16;

    @Override
    public final void run(Batch batch, Step step) {
        int[] masks = batch.masks, positions = batch.positions, offsets = batch.offsets;
        int hidden = 0, count = batch.chunkCount;
        for (int c = 0; c < count; c++) {
            hidden += (masks[c] - 1) >>> 31;
        }
        if (hidden * WORTH <= count) {
            return;
        }
        if (step.inputs[0] != Batch.ZEROS) {
            compact(batch.input(step, 0), masks, count);
        }

        int[] keptUpTo = batch.chunkNotes;
        int kept = 0, segments = 0;
        for (int c = 0; c < count; c++) {
            int mask = masks[c];
            masks[kept] = mask;
            positions[kept] = positions[c];
            offsets[kept] = offsets[c];
            kept += -mask >>> 31;
            keptUpTo[c] = kept;
        }
        for (int segment = 0, start = 0; segment < batch.segments; segment++) {
            int end = keptUpTo[batch.segmentEnds[segment] - 1];
            batch.segmentEnds[segments] = end;
            batch.segmentPrimitives[segments] = batch.segmentPrimitives[segment];
            segments += (start - end) >>> 31;
            start = end;
        }
        batch.segments = segments;
        batch.chunkCount = kept;
    }

    void compact(char[] plane, int[] masks, int count) {
        for (int c = 0, kept = 0; c < count; kept += -masks[c++] >>> 31) {
            System.arraycopy(plane, c * LANES, plane, kept * LANES, LANES);
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin extends DropHidden {
        @Override
        void compact(char[] plane, int[] masks, int count) {
            for (int c = 0, kept = 0; c < count; kept += -masks[c++] >>> 31) {
                ShortVector.fromCharArray(CHUNK_SHORTS, plane, c * LANES).intoCharArray(plane, kept * LANES);
            }
        }
    }
}
