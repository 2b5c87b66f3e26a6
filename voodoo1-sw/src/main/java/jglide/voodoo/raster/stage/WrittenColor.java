package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;

/** Outputs the ARGB that the program wrote to the linear frame buffer. */
final class WrittenColor implements SegmentStage {
    @Override
    public void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        int[] positions = batch.positions(), out = batch.output(step, 0);
        for (int i = start; i < end; i++) {
            out[i] = batch.writtenPixels[primitive.pixels + Position.x(positions[i])];
        }
    }
}
