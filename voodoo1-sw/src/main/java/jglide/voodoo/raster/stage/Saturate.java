package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/**
 * From source alpha and the 16 stored bits, outputs the "saturate" factor {@code min(source, 256 - stored)}, in the form
 * that {@link WideBlend} subtracts from 256.
 */
final class Saturate extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char[] sources = batch.input(step, 0), stored = batch.input(step, 1), out = batch.output(step, 0);
        for (int i = 0, end = batch.lanes(); i < end; i++) {
            out[i] = (char) (255 - Math.min(sources[i] >> 8, 256 - stored[i]));
        }
    }
}
