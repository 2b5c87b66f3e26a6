package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.BITS;
import static jglide.voodoo.raster.stage.Lanes.CHUNK;
import static jglide.voodoo.raster.stage.Lanes.HOLD_A_CHUNK;
import static jglide.voodoo.raster.stage.Lanes.STORE_BY_MASK;

import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** Stores its input's covered lanes in the buffer whose start is the setting. */
final class Write extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char[] values = batch.input(step, 0);
        for (int c = 0; c < batch.chunkCount; c++) {
            copyLanes(values, batch.starts[c], batch.memory, step.settings[0] + batch.offsets[c], batch.masks[c]);
        }
    }

    static void copyLanes(char[] values, int first, char[] memory, int address, int mask) {
        if ((mask & (mask + 1)) == 0) {
            System.arraycopy(values, first, memory, address, Integer.bitCount(mask));
            return;
        }
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            memory[address + lane] = values[first + lane];
        }
    }

    @Override
    public Stage twin() {
        return HOLD_A_CHUNK ? new Twin() : this;
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] values = batch.input(step, 0), memory = batch.memory;
            int[] offsets = batch.offsets, masks = batch.masks, starts = batch.starts;
            int buffer = step.settings[0];
            // Such a store is slow, but the chunks of small triangles overlap, and loading what was just stored is
            // slower.
            boolean byMask = STORE_BY_MASK && batch.lanes() < LANES / 4 * batch.chunkCount;
            for (int c = 0, count = batch.chunkCount; c < count; c++) {
                int address = buffer + offsets[c];
                ShortVector fresh = ShortVector.fromCharArray(CHUNK, values, starts[c]);
                if (byMask) {
                    fresh.intoCharArray(memory, address, VectorMask.fromLong(CHUNK, masks[c]));
                } else {
                    fresh.blend(
                                    ShortVector.fromCharArray(CHUNK, memory, address),
                                    BITS.and((short) masks[c]).eq((short) 0))
                            .intoCharArray(memory, address);
                }
            }
        }
    }
}
