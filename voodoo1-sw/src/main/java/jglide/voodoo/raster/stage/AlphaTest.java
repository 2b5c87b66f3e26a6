package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/**
 * Outputs a top bit that is set where an alpha fails a comparison. The settings are the comparison, the reference value,
 * and the bits of alpha that count.
 */
final class AlphaTest extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char[] alphas = batch.input(step, 0), out = batch.output(step, 0);
        int function = step.settings[0], reference = step.settings[1], mask = step.settings[2];
        int ifEqual = (function >> 1 & 1) - 1,
                belowDiffers = (function & 1) - 1 ^ ifEqual,
                aboveDiffers = (function >> 2) - 1 ^ ifEqual;
        for (int i = 0, end = batch.lanes(); i < end; i++) {
            int alpha = alphas[i] >>> 8 & mask;
            out[i] = (char) (ifEqual ^ ((alpha - reference) & belowDiffers) ^ ((reference - alpha) & aboveDiffers));
        }
    }
}
