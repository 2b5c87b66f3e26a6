package jglide.voodoo.raster.stage;

import java.util.Arrays;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** Outputs its setting. */
final class Constant implements Stage {
    @Override
    public void run(Batch batch, Step step) {
        Arrays.fill(batch.output(step, 0), 0, batch.fragments, step.settings[0]);
    }
}
