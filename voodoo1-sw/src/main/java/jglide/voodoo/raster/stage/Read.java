package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.ZERO_EXTEND_S2I;
import static jglide.voodoo.raster.data.Batch.CHUNK;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_INTS;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_SHORTS;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** Outputs each fragment's 16 bits in the buffer whose start is the setting. */
final class Read implements Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] out = batch.output(step, 0);
        short[] memory = batch.memory;
        int count = 0;
        for (int chunk = 0; chunk < batch.chunks; chunk++) {
            int address = step.settings[0] + batch.chunkOffsets[chunk], mask = batch.chunkMasks[chunk];
            for (int lane = 0; lane < CHUNK; lane++) {
                out[count] = memory[address + lane] & 0xFFFF;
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
            int[] out = batch.output(step, 0);
            int[] offsets = batch.chunkOffsets, masks = batch.chunkMasks, firsts = batch.chunkFragments;
            short[] memory = batch.memory;
            int buffer = step.settings[0];
            for (int chunk = 0, chunks = batch.chunks; chunk < chunks; chunk++) {
                ShortVector pixels = ShortVector.fromArray(CHUNK_SHORTS, memory, buffer + offsets[chunk]);
                IntVector.fromArray(CHUNK_INTS, Chunks.COVERED_LANES, (masks[chunk] & 0xFF) * CHUNK)
                        .selectFrom(pixels.convertShape(ZERO_EXTEND_S2I, CHUNK_INTS, 0))
                        .intoArray(out, firsts[chunk]);
            }
        }
    }
}
