package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** Outputs the ARGB of the texel at each index. */
final class PointSample implements Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] indices = batch.input(step, 0), out = batch.output(step, 0);
        long[] texels = batch.texels;
        for (int i = 0, end = batch.fragments; i < end; i++) {
            out[i] = (int) texels[indices[i]];
        }
    }
}
