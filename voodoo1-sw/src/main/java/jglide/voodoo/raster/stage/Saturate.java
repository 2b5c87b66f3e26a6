package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Operand;
import jglide.voodoo.raster.data.Step;

/**
 * From source and destination alpha, outputs the "saturate" factor {@code min(source, 256 - destination)}, in the form
 * that {@link WideBlend} subtracts from 256.
 */
final class Saturate implements Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] sources = batch.input(step, 0), destinations = batch.input(step, 1), out = batch.output(step, 0);
        int shift = Operand.shift(step.inputs[0], 0);
        for (int i = 0, end = batch.fragments; i < end; i++) {
            out[i] = 255 - Math.min(sources[i] >> shift & 255, 256 - destinations[i]);
        }
    }
}
