package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.I2S;
import static jdk.incubator.vector.VectorOperators.S2I;
import static jglide.voodoo.raster.data.Batch.CHUNK;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_INTS;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_SHORTS;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.Vector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/**
 * Stores its first input, a plane of 16-bit values, in the buffer whose start is the setting; but not where the second
 * marks a fragment as {@linkplain Reject rejected}.
 */
final class Write implements Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] values = batch.input(step, 0), rejected = batch.input(step, 1);
        short[] memory = batch.memory;
        int i = 0;
        for (int chunk = 0; chunk < batch.chunks; chunk++) {
            int address = step.settings[0] + batch.chunkOffsets[chunk];
            for (int rest = batch.chunkMasks[chunk]; rest != 0; rest &= rest - 1, i++) {
                if (rejected[i] == 0) {
                    memory[address + Integer.numberOfTrailingZeros(rest)] = (short) values[i];
                }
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
            int[] values = batch.input(step, 0), rejected = batch.input(step, 1);
            int[] offsets = batch.chunkOffsets, masks = batch.chunkMasks, firsts = batch.chunkFragments;
            short[] memory = batch.memory;
            int buffer = step.settings[0];
            for (int chunk = 0, chunks = batch.chunks; chunk < chunks; chunk++) {
                int address = buffer + offsets[chunk], first = firsts[chunk];
                IntVector ranks = IntVector.fromArray(CHUNK_INTS, Chunks.RANKS, (masks[chunk] & 0xFF) * CHUNK);
                IntVector fresh = ranks.selectFrom(IntVector.fromArray(CHUNK_INTS, values, first)
                        .or(IntVector.fromArray(CHUNK_INTS, rejected, first)));
                Vector<Integer> old =
                        ShortVector.fromArray(CHUNK_SHORTS, memory, address).convertShape(S2I, CHUNK_INTS, 0);
                ((ShortVector) fresh.blend(old, fresh.or(ranks).lt(0)).convertShape(I2S, CHUNK_SHORTS, 0))
                        .intoArray(memory, address);
            }
        }
    }
}
