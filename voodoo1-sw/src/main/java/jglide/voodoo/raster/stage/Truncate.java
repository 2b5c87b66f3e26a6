package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Dithering;
import jglide.voodoo.raster.data.Step;

/** Narrows red, green and blue to RGB 565 without dithering. */
final class Truncate extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char[] reds = batch.input(step, 0),
                greens = batch.input(step, 1),
                blues = batch.input(step, 2),
                out = batch.output(step, 0);
        for (int i = 0, end = batch.lanes(); i < end; i++) {
            out[i] = (char) Dithering.pack(reds[i], greens[i], blues[i]);
        }
    }
}
