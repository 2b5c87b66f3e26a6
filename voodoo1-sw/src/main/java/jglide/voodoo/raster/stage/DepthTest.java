package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.SUSUB;
import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_SHORTS;

import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;
import jglide.voodoo.raster.data.Batch;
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
            int address = step.settings[0] + batch.offsets[c], i = c * LANES;
            int passed = batch.masks[c]
                    & (test(tested, i + 4, memory, address + 4, bias, limit) << 4
                            | test(tested, i, memory, address, bias, limit));
            if (store) {
                Write.copyLanes(stored, c * LANES, memory, address, passed);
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
        return new Twin();
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] tested = batch.input(step, 0), stored = batch.input(step, 1), memory = batch.memory;
            int[] offsets = batch.offsets, masks = batch.masks;
            int buffer = step.settings[0], function = step.settings[1], covered = 0;
            // Every lane has the outcome of equality, unless it differs in a direction that has the other outcome.
            int equalPasses = function >> 1 & 1;
            short belowDiffers = (short) -((function ^ equalPasses) & 1),
                    aboveDiffers = (short) -(function >> 2 ^ equalPasses);
            short ifAlike = (short) -equalPasses, ifNot = (short) ~ifAlike;
            boolean store = step.settings[2] != 0;
            for (int c = 0, count = batch.chunkCount; c < count; c++) {
                int address = buffer + offsets[c];
                ShortVector old = ShortVector.fromCharArray(CHUNK_SHORTS, memory, address),
                        fresh = ShortVector.fromCharArray(CHUNK_SHORTS, tested, c * LANES);
                ShortVector differs = old.lanewise(SUSUB, fresh)
                        .and(belowDiffers)
                        .or(fresh.lanewise(SUSUB, old).and(aboveDiffers));
                VectorMask<Short> passes = ShortVector.broadcast(CHUNK_SHORTS, ifNot)
                        .blend(ifAlike, differs.eq((short) 0))
                        .and(ShortVector.fromArray(CHUNK_SHORTS, Lanes.COVERED, (masks[c] & 0xFF) * LANES))
                        .lt((short) 0);
                int passed = (int) passes.toLong();
                covered += Integer.bitCount(passed);
                masks[c] = passed;
                if (store) {
                    old.blend(ShortVector.fromCharArray(CHUNK_SHORTS, stored, c * LANES), passes)
                            .intoCharArray(memory, address);
                }
            }
            batch.uncover(PixelCounters.DEPTH_FAIL, batch.covered - covered);
        }
    }
}
