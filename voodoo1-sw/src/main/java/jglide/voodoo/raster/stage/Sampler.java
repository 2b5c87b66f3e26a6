package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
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
        long[] samples = batch.longs;
        int end = batch.lanes();
        if (step.settings[1] == 0) {
            load(batch.texels, batch.evenTexels, batch.oddTexels, samples, end >> 1);
        } else {
            load(batch.texels, batch.evenTexels, batch.oddTexels, samples, batch.moreLongs, end >> 1);
            filter(samples, batch.moreLongs, batch.input(step, 0), batch.ints, end);
        }
        for (int channel = 0; channel < step.outputCount; channel++) {
            if (step.outputs[channel] != Batch.DISCARDED) {
                extract(samples, 16 * channel, batch.output(step, channel), end);
            }
        }
    }

    private static void load(long[] texels, int[] even, int[] odd, long[] samples, int pairs) {
        for (int pair = 0; pair < pairs; pair++) {
            samples[2 * pair] = texels[even[pair]];
            samples[2 * pair + 1] = texels[odd[pair]];
        }
    }

    private static void load(long[] texels, int[] even, int[] odd, long[] lefts, long[] rights, int pairs) {
        for (int pair = 0; pair < pairs; pair++) {
            long evenLeft = texels[even[pair]],
                    evenRight = texels[even[pair] + 1],
                    oddLeft = texels[odd[pair]],
                    oddRight = texels[odd[pair] + 1];
            lefts[2 * pair] = evenLeft;
            rights[2 * pair] = evenRight;
            lefts[2 * pair + 1] = oddLeft;
            rights[2 * pair + 1] = oddRight;
        }
    }

    /**
     * Filters the four channels side by side, into {@code lefts}. A borrow between them is paid back, since no result is
     * negative. The JIT vectorises only short loops, and none that widens a char.
     */
    private static void filter(long[] lefts, long[] rights, char[] packedWeights, int[] weights, int end) {
        for (int i = 0; i < end; i++) {
            weights[i] = packedWeights[i];
        }
        for (int i = 0; i < end; i++) {
            long left = lefts[i], right = rights[i];
            lefts[i] = across(left >>> 8 & LOW_BYTES, right >>> 8 & LOW_BYTES, weights[i] & 15);
            rights[i] = across(left & LOW_BYTES, right & LOW_BYTES, weights[i] & 15);
        }
        for (int i = 0; i < end; i++) {
            lefts[i] = (lefts[i] << 8) + (rights[i] - lefts[i]) * (weights[i] & 0xF0);
        }
    }

    private static void extract(long[] samples, int shift, char[] out, int end) {
        for (int i = 0; i < end; i++) {
            out[i] = (char) (samples[i] >> shift);
        }
    }

    private static long across(long left, long right, int weight) {
        return ((left << 4) + (right - left) * weight) >>> 4 & LOW_BYTES;
    }

    @Override
    public Stage twin() {
        return new SamplerTwin();
    }
}
