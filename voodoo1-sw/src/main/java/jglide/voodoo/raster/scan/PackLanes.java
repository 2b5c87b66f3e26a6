package jglide.voodoo.raster.scan;

import static jglide.voodoo.raster.batch.Vectors.INTS;

import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Stage;

/** Gives the chunks their lanes, unless they still have them. */
public final class PackLanes extends Stage {
    @Override
    public void run(Batch batch) {
        if (batch.isPacked) {
            return;
        }
        int lane = 0;
        for (int chunk = 0; chunk < batch.chunks; chunk++) {
            int position = batch.positions[chunk], length = length(batch.masks[chunk]);
            for (int i = 0; i < length; i += 2) {
                batch.pairPositions[(lane + i) >> 1] = position + i;
            }
            batch.offsets[chunk] = batch.offset(position);
            batch.firstLanes[chunk] = lane;
            lane += length;
        }
        finish(batch, lane);
    }

    private static int length(int mask) {
        return (Integer.SIZE + 1 - Integer.numberOfLeadingZeros(mask)) & ~1;
    }

    private static void finish(Batch batch, int lanes) {
        batch.firstLanes[batch.chunks] = lanes;
        batch.lanes = lanes;
        batch.isPacked = true;
    }

    @Override
    public Kernel vectorForm() {
        return new VectorForm();
    }

    private static final class VectorForm implements Kernel {
        private static final IntVector PAIRS = IntVector.zero(INTS).addIndex(2);

        @Override
        public void run(Batch batch) {
            if (batch.isPacked) {
                return;
            }
            int[] positions = batch.positions, masks = batch.masks, offsets = batch.offsets;
            int[] firstLanes = batch.firstLanes, pairPositions = batch.pairPositions;
            int lane = 0;
            for (int chunk = 0, chunks = batch.chunks; chunk < chunks; chunk++) {
                int position = positions[chunk];
                PAIRS.add(position).intoArray(pairPositions, lane >> 1);
                offsets[chunk] = batch.offset(position);
                firstLanes[chunk] = lane;
                lane += length(masks[chunk]);
            }
            finish(batch, lane);
        }
    }
}
