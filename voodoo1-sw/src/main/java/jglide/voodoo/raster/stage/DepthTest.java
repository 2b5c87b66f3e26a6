package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.SSUB;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.stage.Lanes.BITS;
import static jglide.voodoo.raster.stage.Lanes.CHUNK;
import static jglide.voodoo.raster.stage.Lanes.HOLD_A_CHUNK;

import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Comparison;
import jglide.voodoo.raster.data.PixelCounters;
import jglide.voodoo.raster.data.Step;

/**
 * Uncovers the lanes whose first input fails against the depth buffer, and may store the second where it passes. The
 * settings are the buffer's start, the comparison, and 1 to store. Chunks go in order, so they may overlap.
 */
final class DepthTest extends Stage {
    private static final int FAR = 1 << 16;

    /** By comparison: the first difference that passes, and how many do. */
    private static final int[] FIRST_PASSING = {0, -FAR, 0, -FAR, 1, 1, 0, -FAR},
            PASSING = {0, FAR, 1, FAR + 1, FAR, -1, FAR, 2 * FAR};

    @Override
    public void run(Batch batch, Step step) {
        char[] tested = batch.input(step, 0), stored = batch.input(step, 1), memory = batch.memory;
        int function = step.settings[1], covered = 0;
        // The differences that pass are a range, which may wrap; shifted to start at the least int, its end is one
        // compare.
        int bias = Integer.MIN_VALUE - FIRST_PASSING[function], limit = Integer.MIN_VALUE + PASSING[function];
        boolean store = step.settings[2] != 0;
        for (int c = 0; c < batch.chunkCount; c++) {
            int address = step.settings[0] + batch.offsets[c], i = batch.starts[c], mask = batch.masks[c], passed = 0;
            for (int lane = 0; mask >> lane != 0; lane += 4) {
                passed |= test(tested, i + lane, memory, address + lane, bias, limit) << lane;
            }
            passed &= mask;
            if (store) {
                Write.copyLanes(stored, i, memory, address, passed);
            }
            covered += Integer.bitCount(passed);
            batch.masks[c] = passed;
        }
        batch.uncover(PixelCounters.DEPTH_FAIL, batch.covered - covered);
    }

    /** Returns a bit for each of four lanes that passes. */
    private static int test(char[] values, int i, char[] memory, int address, int bias, long limit) {
        long bits = (values[i + 3] - memory[address + 3] + bias - limit) >>> 63;
        bits += bits + ((values[i + 2] - memory[address + 2] + bias - limit) >>> 63);
        bits += bits + ((values[i + 1] - memory[address + 1] + bias - limit) >>> 63);
        return (int) (2 * bits + ((values[i] - memory[address] + bias - limit) >>> 63));
    }

    @Override
    public Stage twin() {
        return HOLD_A_CHUNK ? new Twin() : this;
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] tested = batch.input(step, 0), stored = batch.input(step, 1), memory = batch.memory;
            int[] offsets = batch.offsets, masks = batch.masks, starts = batch.starts;
            int buffer = step.settings[0], function = step.settings[1], covered = 0;
            // The differences saturate at 16 bits here, and the last that passes is included.
            int first = Math.max(FIRST_PASSING[function], Short.MIN_VALUE);
            int last = function == Comparison.NOT_EQUAL
                    ? -1
                    : Math.min(FIRST_PASSING[function] + PASSING[function] - 1, Short.MAX_VALUE);
            short bias = (short) (Short.MIN_VALUE - first), limit = (short) (last + bias);
            ShortVector bits = BITS.and((short) (function == Comparison.NEVER ? 0 : -1));
            boolean store = step.settings[2] != 0;
            for (int c = 0, count = batch.chunkCount; c < count; c++) {
                int address = buffer + offsets[c], lane = starts[c];
                ShortVector old = ShortVector.fromCharArray(CHUNK, memory, address);
                VectorMask<Short> fails = ShortVector.fromCharArray(CHUNK, tested, lane)
                        .lanewise(XOR, Short.MIN_VALUE)
                        .lanewise(SSUB, old.lanewise(XOR, Short.MIN_VALUE))
                        .add(bias)
                        .compare(GT, limit)
                        .or(bits.and((short) masks[c]).eq((short) 0));
                int passed = (int) fails.toLong() ^ Batch.ALL_LANES;
                covered += Integer.bitCount(passed);
                masks[c] = passed;
                if (store) {
                    ShortVector.fromCharArray(CHUNK, stored, lane)
                            .blend(old, fails)
                            .intoCharArray(memory, address);
                }
            }
            batch.uncover(PixelCounters.DEPTH_FAIL, batch.covered - covered);
        }
    }
}
