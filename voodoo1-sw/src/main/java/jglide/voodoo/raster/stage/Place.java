package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.HOLD_A_CHUNK;

import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** Gives the chunks their lanes: from their positions and masks, it fills the rest of what a {@link Batch} says of them. */
final class Place extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] positions = batch.positions, masks = batch.masks, places = batch.places;
        int lane = 0, covered = 0, count = batch.chunkCount;
        for (int c = 0; c < count; c++) {
            int position = positions[c], pair = lane >> 1;
            for (int i = 0; i < LANES / 2; i++) {
                places[pair + i] = position + 2 * i;
            }
            batch.starts[c] = lane;
            lane += Batch.length(masks[c]);
            covered += Integer.bitCount(masks[c]);
        }
        batch.starts[count] = lane;
        batch.covered = covered;
        locate(batch);
    }

    private static void locate(Batch batch) {
        int[] positions = batch.positions, offsets = batch.offsets;
        for (int c = 0, count = batch.chunkCount; c < count; c++) {
            offsets[c] = batch.offset(positions[c]);
        }
    }

    @Override
    public Stage twin() {
        return HOLD_A_CHUNK ? new Twin() : this;
    }

    private static final class Twin extends Stage {
        private static final IntVector PAIRS =
                IntVector.zero(IntVector.SPECIES_256).addIndex(2);

        @Override
        public void run(Batch batch, Step step) {
            int[] positions = batch.positions, masks = batch.masks, places = batch.places, starts = batch.starts;
            int lane = 0, covered = 0, count = batch.chunkCount;
            for (int c = 0; c < count; c++) {
                int mask = masks[c];
                PAIRS.add(positions[c]).intoArray(places, lane >> 1);
                starts[c] = lane;
                lane += Batch.length(mask);
                covered += Integer.bitCount(mask);
            }
            starts[count] = lane;
            batch.covered = covered;
            locate(batch);
        }
    }
}
