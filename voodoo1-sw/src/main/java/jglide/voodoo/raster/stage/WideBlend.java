package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Operand;
import jglide.voodoo.raster.data.Step;

/**
 * {@link Blend} for factors from the auxiliary buffer, which may hold 16 bits of depth instead of an alpha: a term can
 * then be huge or negative. The inputs are two colours and their factors; for each, a setting of 1 takes 256 less the
 * factor instead of the factor plus one.
 */
final class WideBlend implements Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] sources = batch.input(step, 0), destinations = batch.input(step, 1), out = batch.output(step, 0);
        for (int channel = 0; channel < 24; channel += 8) {
            int done = (1 << channel) - 1;
            for (int i = 0, end = batch.fragments; i < end; i++) {
                int source = (sources[i] >> channel & 255) * weight(batch, step, 0, channel, i) >> 8;
                int destination = (destinations[i] >> channel & 255) * weight(batch, step, 1, channel, i) >> 8;
                out[i] = (out[i] & done) | Math.max(0, Math.min(source + destination, 255)) << channel;
            }
        }
    }

    private static int weight(Batch batch, Step step, int term, int channel, int i) {
        int operand = step.inputs[2 + term];
        int factor = batch.input(step, 2 + term)[i] >> Operand.shift(operand, channel) & Operand.mask(operand);
        return step.settings[term] == 0 ? factor + 1 : 256 - factor;
    }
}
