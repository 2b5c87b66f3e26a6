package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** Adds its setting to a depth, within 16 bits. */
final class DepthBias implements Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] depths = batch.input(step, 0), out = batch.output(step, 0);
        int bias = step.settings[0];
        for (int i = 0, end = batch.fragments; i < end; i++) {
            out[i] = Math.max(0, Math.min(depths[i] + bias, 0xFFFF));
        }
    }
}
