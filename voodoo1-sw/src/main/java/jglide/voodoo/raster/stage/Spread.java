package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.data.Batch.CHUNK;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_INTS;

import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** Gives every lane of every chunk its position, though not its dither value, so that depth can be iterated. */
final class Spread implements Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] positions = batch.positions();
        for (int chunk = 0; chunk < batch.chunks; chunk++) {
            int position = batch.chunkPositions[chunk];
            for (int lane = 0; lane < CHUNK; lane++) {
                positions[chunk * CHUNK + lane] = position + lane;
            }
        }
    }

    @Override
    public Stage twin() {
        return Lanes.HOLD_A_CHUNK ? new Twin() : this;
    }

    private static final class Twin implements Stage {
        @Override
        public void run(Batch batch, Step step) {
            int[] positions = batch.positions();
            int[] chunkPositions = batch.chunkPositions;
            IntVector lanes = IntVector.zero(CHUNK_INTS).addIndex(1);
            for (int chunk = 0, chunks = batch.chunks; chunk < chunks; chunk++) {
                lanes.add(chunkPositions[chunk]).intoArray(positions, chunk * CHUNK);
            }
        }
    }
}
