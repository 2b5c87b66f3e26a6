package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.I2S;
import static jdk.incubator.vector.VectorOperators.ZERO_EXTEND_S2I;
import static jglide.voodoo.raster.data.Batch.CHUNK;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_INTS;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_SHORTS;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Comparison;
import jglide.voodoo.raster.data.PixelCounters;
import jglide.voodoo.raster.data.Step;

/**
 * Uncovers the lanes whose first input fails against the depth buffer, and may store the second where it passes. The
 * settings are the buffer's start, the comparison, and whether to store. Chunks go in order, so they may overlap.
 */
final class DepthTest implements Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] tested = batch.input(step, 0), stored = batch.input(step, 1);
        short[] memory = batch.memory;
        int bias = Comparison.bias(step.settings[1]), limit = Comparison.limit(step.settings[1]);
        boolean store = step.settings[2] != 0;
        int failed = 0;
        for (int chunk = 0; chunk < batch.chunks; chunk++) {
            int address = step.settings[0] + batch.chunkOffsets[chunk];
            int passed = 0;
            for (int lane = 0; lane < CHUNK; lane++) {
                long margin = (long) (tested[chunk * CHUNK + lane] - (memory[address + lane] & 0xFFFF) + bias) - limit;
                passed |= (int) (margin >>> 63) << lane;
            }
            int covered = batch.chunkMasks[chunk];
            passed &= covered;
            batch.chunkMasks[chunk] = passed;
            failed += Integer.bitCount(covered ^ passed);
            for (int rest = store ? passed : 0; rest != 0; rest &= rest - 1) {
                int lane = Integer.numberOfTrailingZeros(rest);
                memory[address + lane] = (short) stored[chunk * CHUNK + lane];
            }
        }
        batch.counters.add(PixelCounters.DEPTH_FAIL, failed);
    }

    @Override
    public Stage twin() {
        return Lanes.HOLD_A_CHUNK ? new Twin() : this;
    }

    private static final class Twin implements Stage {
        @Override
        public void run(Batch batch, Step step) {
            int[] tested = batch.input(step, 0), stored = batch.input(step, 1);
            int[] offsets = batch.chunkOffsets, masks = batch.chunkMasks;
            short[] memory = batch.memory;
            int buffer = step.settings[0];
            int bias = Comparison.bias(step.settings[1]), limit = Comparison.limit(step.settings[1]);
            boolean store = step.settings[2] != 0;
            int failed = 0;
            for (int chunk = 0, chunks = batch.chunks; chunk < chunks; chunk++) {
                int address = buffer + offsets[chunk], covered = masks[chunk] & 0xFF;
                IntVector old = (IntVector) ShortVector.fromArray(CHUNK_SHORTS, memory, address)
                        .convertShape(ZERO_EXTEND_S2I, CHUNK_INTS, 0);
                VectorMask<Integer> passes = IntVector.fromArray(CHUNK_INTS, tested, chunk * CHUNK)
                        .sub(old)
                        .add(bias)
                        .lt(limit)
                        .and(IntVector.fromArray(CHUNK_INTS, Chunks.RANKS, covered * CHUNK)
                                .compare(GT, -1));
                int passed = (int) passes.toLong();
                masks[chunk] = passed;
                failed += Integer.bitCount(covered ^ passed);
                if (store) {
                    IntVector merged = old.blend(IntVector.fromArray(CHUNK_INTS, stored, chunk * CHUNK), passes);
                    ((ShortVector) merged.convertShape(I2S, CHUNK_SHORTS, 0)).intoArray(memory, address);
                }
            }
            batch.counters.add(PixelCounters.DEPTH_FAIL, failed);
        }
    }
}
