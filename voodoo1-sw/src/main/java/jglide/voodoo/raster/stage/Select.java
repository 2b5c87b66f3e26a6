package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Operand;
import jglide.voodoo.raster.data.Step;

/** Outputs its second input where the top bit of the first, an alpha, is set; elsewhere its third. */
final class Select implements Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] alphas = batch.input(step, 0), ifSet = batch.input(step, 1), ifClear = batch.input(step, 2);
        int[] out = batch.output(step, 0);
        int toSign = 24 - Operand.shift(step.inputs[0], 0);
        for (int i = 0, end = batch.fragments; i < end; i++) {
            int set = alphas[i] << toSign >> 31;
            out[i] = (ifSet[i] & set) | (ifClear[i] & ~set);
        }
    }
}
