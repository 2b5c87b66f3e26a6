package jglide.voodoo.raster.stage;

import java.util.Arrays;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;

/** Outputs each primitive's {@code color0} or {@code color1}, as the setting says. */
final class ConstantColor implements SegmentStage {
    @Override
    public void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        Arrays.fill(batch.output(step, 0), start, end, step.settings[0] == 0 ? primitive.color0 : primitive.color1);
    }
}
