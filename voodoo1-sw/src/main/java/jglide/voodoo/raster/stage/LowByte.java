package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** Outputs the low byte of 16 bits as a channel. */
final class LowByte extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char[] values = batch.input(step, 0), out = batch.output(step, 0);
        for (int i = 0, end = batch.lanes(); i < end; i++) {
            out[i] = (char) (values[i] << 8);
        }
    }
}
