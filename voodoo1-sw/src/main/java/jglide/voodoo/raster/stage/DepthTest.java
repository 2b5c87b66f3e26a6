package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.SUSUB;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.data.Chunk.LANES;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_SHORTS;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Chunk;
import jglide.voodoo.raster.data.PixelCounters;
import jglide.voodoo.raster.data.Step;

/**
 * Uncovers the lanes whose first input fails against the depth buffer, may store the second where it passes, and drops
 * the chunks that are left empty. It outputs the second input for the chunks that remain; any other plane is now void.
 * The settings are the buffer's start, the comparison, and 1 to store. Chunks go in order, so they may overlap.
 */
final class DepthTest extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char[] tested = batch.input(step, 0), stored = batch.input(step, 1), out = batch.output(step, 0), memory = batch.memory;
        int function = step.settings[1], kept = 0, covered = 0;
        boolean store = step.settings[2] != 0, keepsValues = step.outputs[0] != Batch.DISCARDED;
        for (int c = 0; c < batch.chunkCount; c++) {
            int chunk = batch.chunks[c], address = batch.address(step.settings[0], chunk), below = 0, above = 0;
            for (int lane = LANES - 1; lane >= 0; lane--) {
                int difference = tested[c * LANES + lane] - memory[address + lane];
                below = 2 * below + (difference >>> 31);
                above = 2 * above + (-difference >>> 31);
            }
            int passed = Chunk.mask(chunk) & ((below & -(function & 1)) | (~(below | above) & -(function >> 1 & 1)) | (above & -(function >> 2)));
            if (store) {
                Write.copyLanes(stored, c * LANES, memory, address, passed);
            }
            if (keepsValues) {
                System.arraycopy(stored, c * LANES, out, kept * LANES, LANES);
            }
            covered += Integer.bitCount(passed);
            batch.chunks[kept] = (chunk & ~Chunk.ALL) | passed;
            kept += -passed >>> 31;
            batch.chunkNotes[c + 1] = kept;
        }
        finish(batch, kept, covered);
    }

    /** Takes from the notes how many chunks were kept up to each, and drops the segments that lost all theirs. */
    private static void finish(Batch batch, int chunks, int covered) {
        batch.counters.add(PixelCounters.DEPTH_FAIL, batch.covered - covered);
        batch.covered = covered;
        if (chunks == batch.chunkCount) {
            return;
        }
        int kept = 0;
        for (int segment = 0, start = 0; segment < batch.segments; segment++) {
            int end = batch.chunkNotes[batch.segmentEnds[segment]];
            batch.segmentEnds[kept] = end;
            batch.segmentPrimitives[kept] = batch.segmentPrimitives[segment];
            kept += (start - end) >>> 31;
            start = end;
        }
        batch.segments = kept;
        batch.chunkCount = chunks;
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] tested = batch.input(step, 0), stored = batch.input(step, 1), out = batch.output(step, 0), memory = batch.memory;
            int[] chunks = batch.chunks, notes = batch.chunkNotes;
            int origin = step.settings[0] + batch.rowOrigin, stride = batch.rowStride, function = step.settings[1], kept = 0, covered = 0;
            // Every lane has the outcome of equality, unless it differs in a direction that has the other outcome.
            int equalPasses = function >> 1 & 1;
            short belowDiffers = (short) -((function ^ equalPasses) & 1), aboveDiffers = (short) -(function >> 2 ^ equalPasses);
            short ifDiffers = (short) (equalPasses - 1), stores = (short) -step.settings[2];
            for (int c = 0, count = batch.chunkCount, one = Lanes.unknown(1); c < count; c += one) {
                int chunk = chunks[c], address = origin + Chunk.y(chunk) * stride + Chunk.x(chunk), lanes = Chunk.mask(chunk) * LANES;
                ShortVector old = ShortVector.fromCharArray(CHUNK_SHORTS, memory, address), fresh = ShortVector.fromCharArray(CHUNK_SHORTS, tested, c * LANES);
                ShortVector differs = old.lanewise(SUSUB, fresh).and(belowDiffers).or(fresh.lanewise(SUSUB, old).and(aboveDiffers));
                ShortVector passes = ((ShortVector) differs.eq((short) 0).toVector()).lanewise(XOR, ifDiffers).and(ShortVector.fromArray(CHUNK_SHORTS, Lanes.COVERED, lanes));
                ShortVector values = ShortVector.fromCharArray(CHUNK_SHORTS, stored, c * LANES);
                values.lanewise(XOR, old).and(passes).and(stores).lanewise(XOR, old).intoCharArray(memory, address);
                values.intoCharArray(out, kept * LANES);
                int passed = (int) passes.lt((short) 0).toLong();
                covered += Integer.bitCount(passed);
                chunks[kept] = (chunk & ~Chunk.ALL) | passed;
                kept += -passed >>> 31;
                notes[c + 1] = kept;
            }
            finish(batch, kept, covered);
        }
    }
}
