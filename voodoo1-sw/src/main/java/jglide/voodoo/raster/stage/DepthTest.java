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
    @Override
    public void run(Batch batch, Step step) {
        char[] tested = batch.input(step, 0), stored = batch.input(step, 1), memory = batch.memory;
        int function = step.settings[1], covered = 0;
        boolean store = step.settings[2] != 0;
        for (int c = 0; c < batch.chunkCount; c++) {
            int address = step.settings[0] + batch.offsets[c], below = 0, above = 0;
            for (int lane = LANES - 1; lane >= 0; lane--) {
                int difference = tested[c * LANES + lane] - memory[address + lane];
                below = 2 * below + (difference >>> 31);
                above = 2 * above + (-difference >>> 31);
            }
            int passed = batch.masks[c]
                    & ((below & -(function & 1))
                            | (~(below | above) & -(function >> 1 & 1))
                            | (above & -(function >> 2)));
            if (store) {
                Write.copyLanes(stored, c * LANES, memory, address, passed);
            }
            covered += Integer.bitCount(passed);
            batch.masks[c] = passed;
        }
        batch.uncover(PixelCounters.DEPTH_FAIL, batch.covered - covered);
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
