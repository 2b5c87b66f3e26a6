package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Pairs;
import jglide.voodoo.raster.data.Step;

/**
 * Outputs red, green, blue and alpha of the texels at {@link Batch#evenTexels} and {@link Batch#oddTexels}. If the second setting is 1, it filters
 * them by the weights that are its input: along both rows, then from row to row, in sixteenths and rounding down each
 * time. The first setting is the TMU.
 */
final class Sampler extends Stage {
    private static final long LOW_BYTES = 0x00FF_00FF_00FF_00FFL;

    @Override
    public void run(Batch batch, Step step) {
        long[] even = batch.longs, odd = batch.longsByPair[0];
        int pairs = batch.lanes() >> 1;
        if (step.settings[1] == 0) {
            load(batch.texels, batch.evenTexels, even, pairs);
            load(batch.texels, batch.oddTexels, odd, pairs);
        } else {
            int[] weights = batch.inputPairs(step, 0);
            filter(batch, batch.evenTexels, weights, Pairs.EVEN, even, pairs);
            filter(batch, batch.oddTexels, weights, Pairs.ODD, odd, pairs);
        }
        for (int channel = 0; channel < step.outputCount; channel++) {
            if (step.outputs[channel] != Batch.DISCARDED) {
                extract(even, odd, 16 * channel, batch.pairs, pairs);
                batch.storePairs(batch.output(step, channel));
            }
        }
    }

    private static void load(long[] texels, int[] indices, long[] samples, int count) {
        for (int i = 0; i < count; i++) {
            samples[i] = texels[indices[i]];
        }
    }

    private static void load(long[] texels, int[] indices, long[] lefts, long[] rights, int count) {
        for (int i = 0; i < count; i++) {
            long left = texels[indices[i]], right = texels[indices[i] + 1];
            lefts[i] = left;
            rights[i] = right;
        }
    }

    /**
     * Filters one lane of each pair, with the four channels side by side. A borrow between them is paid back, since no
     * result is negative. The JIT vectorises only short loops.
     */
    private static void filter(Batch batch, int[] indices, int[] weights, int lane, long[] samples, int count) {
        long[] lefts = batch.longsByPair[1], rights = batch.longsByPair[2];
        load(batch.texels, indices, lefts, rights, count);
        across(lefts, rights, 8, weights, lane, samples, count);
        across(lefts, rights, 0, weights, lane, lefts, count);
        down(samples, lefts, weights, lane, count);
    }

    private static void across(long[] lefts, long[] rights, int row, int[] weights, int lane, long[] out, int count) {
        for (int i = 0; i < count; i++) {
            long left = lefts[i] >>> row & LOW_BYTES, right = rights[i] >>> row & LOW_BYTES;
            out[i] = ((left << 4) + (right - left) * (weights[i] >> lane & 15)) >>> 4 & LOW_BYTES;
        }
    }

    private static void down(long[] uppers, long[] lowers, int[] weights, int lane, int count) {
        for (int i = 0; i < count; i++) {
            uppers[i] = (uppers[i] << 8) + (lowers[i] - uppers[i]) * (weights[i] >> lane & 0xF0);
        }
    }

    private static void extract(long[] even, long[] odd, int shift, int[] pairs, int count) {
        for (int i = 0; i < count; i++) {
            pairs[i] = Pairs.of((int) (even[i] >> shift), (int) (odd[i] >> shift));
        }
    }

    @Override
    public Stage twin() {
        return new SamplerTwin();
    }
}
