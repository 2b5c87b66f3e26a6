package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** From red, green and blue, outputs a top bit that is set where they equal the RGB that is its setting. */
final class ChromaKey extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char[] reds = batch.input(step, 0),
                greens = batch.input(step, 1),
                blues = batch.input(step, 2),
                out = batch.output(step, 0);
        int key = step.settings[0], red = key >> 16 & 255, green = key >> 8 & 255, blue = key & 255;
        for (int i = 0, end = batch.lanes(); i < end; i++) {
            out[i] = (char) (((reds[i] >>> 8 ^ red) | (greens[i] >>> 8 ^ green) | (blues[i] >>> 8 ^ blue)) - 1);
        }
    }
}
