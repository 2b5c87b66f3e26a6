package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_SHORTS;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** Stores its input's covered lanes in the buffer whose start is the setting. */
final class Write extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char[] values = batch.input(step, 0);
        for (int c = 0; c < batch.chunkCount; c++) {
            copyLanes(values, c * LANES, batch.memory, step.settings[0] + batch.offsets[c], batch.masks[c]);
        }
    }

    static void copyLanes(char[] values, int first, char[] memory, int address, int mask) {
        if (mask == Batch.ALL_LANES) {
            System.arraycopy(values, first, memory, address, LANES);
            return;
        }
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            memory[address + lane] = values[first + lane];
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] values = batch.input(step, 0), memory = batch.memory;
            int[] offsets = batch.offsets, masks = batch.masks;
            int buffer = step.settings[0];
            for (int c = 0, count = batch.chunkCount; c < count; c++) {
                int address = buffer + offsets[c], lanes = (masks[c] & 0xFF) * LANES;
                ShortVector old = ShortVector.fromCharArray(CHUNK_SHORTS, memory, address);
                ShortVector.fromCharArray(CHUNK_SHORTS, values, c * LANES)
                        .lanewise(XOR, old)
                        .and(ShortVector.fromArray(CHUNK_SHORTS, Lanes.COVERED, lanes))
                        .lanewise(XOR, old)
                        .intoCharArray(memory, address);
            }
        }
    }
}
