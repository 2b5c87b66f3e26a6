package jglide.voodoo.raster.stage;

import java.util.Arrays;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;

/** Outputs a channel of each primitive's {@code color0} or {@code color1}. The settings are 0 or 1, and its lowest bit. */
final class ConstantColor extends SegmentStage {
    @Override
    void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        int color = step.settings[0] == 0 ? primitive.color0 : primitive.color1;
        Arrays.fill(batch.output(step, 0), start, end, (char) (color >> step.settings[1] << 8));
    }
}
