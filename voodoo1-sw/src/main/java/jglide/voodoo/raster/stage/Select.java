package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** Outputs its second input where the top bit of the first is set, and elsewhere its third. */
final class Select extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char[] choices = batch.input(step, 0),
                ifSet = batch.input(step, 1),
                ifClear = batch.input(step, 2),
                out = batch.output(step, 0);
        for (int i = 0, end = batch.lanes(); i < end; i++) {
            out[i] = (char) (ifClear[i] + (ifSet[i] - ifClear[i]) * (choices[i] >>> 15));
        }
    }
}
