package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.data.Batch.CHUNK;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_INTS;

import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** Compacts a plane that was filled before the depth test. */
final class Carry implements Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] lanes = batch.input(step, 0), out = batch.output(step, 0);
        int count = 0;
        for (int chunk = 0; chunk < batch.chunks; chunk++) {
            int mask = batch.chunkMasks[chunk];
            for (int lane = 0; lane < CHUNK; lane++) {
                out[count] = lanes[chunk * CHUNK + lane];
                count += mask >> lane & 1;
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
            int[] lanes = batch.input(step, 0), out = batch.output(step, 0);
            int[] masks = batch.chunkMasks, firsts = batch.chunkFragments;
            for (int chunk = 0, chunks = batch.chunks; chunk < chunks; chunk++) {
                IntVector.fromArray(CHUNK_INTS, Chunks.COVERED_LANES, (masks[chunk] & 0xFF) * CHUNK)
                        .selectFrom(IntVector.fromArray(CHUNK_INTS, lanes, chunk * CHUNK))
                        .intoArray(out, firsts[chunk]);
            }
        }
    }
}
