package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Dithering;
import jglide.voodoo.raster.data.Step;

/** Narrows a colour to RGB 565 without dithering. */
final class Truncate implements Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] colors = batch.input(step, 0), out = batch.output(step, 0);
        for (int i = 0, end = batch.fragments; i < end; i++) {
            out[i] = Dithering.truncate(colors[i]);
        }
    }
}
