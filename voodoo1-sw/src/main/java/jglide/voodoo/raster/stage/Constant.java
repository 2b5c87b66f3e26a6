package jglide.voodoo.raster.stage;

import java.util.Arrays;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** Outputs its setting, in a plane that no other stage fills. */
final class Constant extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char value = (char) step.settings[0];
        if (batch.constants[step.outputs[0]] != value) {
            batch.constants[step.outputs[0]] = value;
            Arrays.fill(batch.output(step, 0), value);
        }
    }
}
