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
        int pairs = batch.lanes() >> 1;
        for (int parity = 0; parity < 2; parity++) {
            int[] indices = parity == 0 ? batch.evenTexels : batch.oddTexels;
            if (step.settings[1] == 0) {
                load(batch.texels, indices, samples, parity, pairs);
            } else {
                filter(batch.texels, indices, batch.input(step, 0), samples, parity, pairs);
            }
        }
        for (int channel = 0; channel < step.outputCount; channel++) {
            if (step.outputs[channel] != Batch.DISCARDED) {
                extract(samples, 16 * channel, batch.output(step, channel), 2 * pairs);
            }
        }
    }

    private static void load(long[] texels, int[] indices, long[] samples, int parity, int pairs) {
        for (int pair = 0; pair < pairs; pair++) {
            samples[2 * pair + parity] = texels[indices[pair]];
        }
    }

    private static void filter(long[] texels, int[] indices, char[] weights, long[] samples, int parity, int pairs) {
        for (int pair = 0; pair < pairs; pair++) {
            samples[2 * pair + parity] =
                    filter(texels[indices[pair]], texels[indices[pair] + 1], weights[2 * pair + parity]);
        }
    }

    private static void extract(long[] samples, int shift, char[] out, int end) {
        for (int i = 0; i < end; i++) {
            out[i] = (char) (samples[i] >> shift);
        }
    }

    /** Filters the four channels side by side. A borrow between them is paid back, since no result is negative. */
    private static long filter(long left, long right, int weights) {
        long above = across(left >>> 8 & LOW_BYTES, right >>> 8 & LOW_BYTES, weights & 15);
        long below = across(left & LOW_BYTES, right & LOW_BYTES, weights & 15);
        return (above << 8) + (below - above) * (weights & 0xF0);
    }

    private static long across(long left, long right, int weight) {
        return ((left << 4) + (right - left) * weight) >>> 4 & LOW_BYTES;
    }

    @Override
    public Stage twin() {
        return new SamplerTwin();
    }
}
