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
    @Override
    public void run(Batch batch, Step step) {
        char[] tested = batch.input(step, 0), stored = batch.input(step, 1), memory = batch.memory;
        int function = step.settings[1], covered = 0;
        // Every lane has the outcome of equality, unless it differs in a direction that has the other outcome.
        int ifEqual = -(function >> 1 & 1), differing = function ^ ifEqual;
        boolean store = step.settings[2] != 0;
        for (int c = 0; c < batch.chunkCount; c++) {
            int address = step.settings[0] + batch.offsets[c],
                    i = batch.starts[c],
                    mask = batch.masks[c],
                    passed = ifEqual;
            if ((differing & Comparison.LESS) != 0) {
                passed ^= less(tested, i, memory, address, mask);
            }
            if ((differing & Comparison.GREATER) != 0) {
                passed ^= less(memory, address, tested, i, mask);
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

    /** Returns a bit for each lane in which the first array has the lesser value, at least for those of a mask. */
    private static int less(char[] a, int i, char[] b, int j, int mask) {
        int bits = less(a, i, b, j);
        if (mask >= 1 << 4) {
            bits |= less(a, i + 4, b, j + 4) << 4 | less(a, i + 8, b, j + 8) << 8 | less(a, i + 12, b, j + 12) << 12;
        }
        return bits >>> 16;
    }

    /** A difference has its sign in all of its high half. */
    private static int less(char[] a, int i, char[] b, int j) {
        return ((a[i + 3] - b[j + 3]) & 8 << 16)
                | ((a[i] - b[j]) & 1 << 16)
                | ((a[i + 1] - b[j + 1]) & 2 << 16)
                | ((a[i + 2] - b[j + 2]) & 4 << 16);
    }

    @Override
    public Stage twin() {
        return HOLD_A_CHUNK ? new Twin() : this;
    }

    private static final class Twin extends Stage {
        /** By comparison: the first and the last difference that passes, once saturated to 16 bits. The range may wrap. */
        private static final short[] FIRST = {0, Short.MIN_VALUE, 0, Short.MIN_VALUE, 1, 1, 0, Short.MIN_VALUE},
                LAST = {0, -1, 0, 0, Short.MAX_VALUE, -1, Short.MAX_VALUE, Short.MAX_VALUE};

        @Override
        public void run(Batch batch, Step step) {
            char[] tested = batch.input(step, 0), stored = batch.input(step, 1), memory = batch.memory;
            int[] offsets = batch.offsets, masks = batch.masks, starts = batch.starts;
            int buffer = step.settings[0], function = step.settings[1], covered = 0;
            // Shifted to start at the least short, the range takes one comparison.
            short bias = (short) (Short.MIN_VALUE - FIRST[function]), limit = (short) (LAST[function] + bias);
            // "Never" passes no lane, whatever its range.
            ShortVector bits = BITS.and((short) -Integer.signum(function));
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
