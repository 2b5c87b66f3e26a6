package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;

/** Outputs the integer part of 1/w, narrowed to a byte. */
final class IntegerW implements SegmentStage {
    @Override
    public void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        int[] positions = batch.positions();
        int[] out = batch.output(step, 0);
        for (int i = start; i < end; i++) {
            out[i] = Iterators.narrow((int) (primitive.w.at(positions[i]) >> 32), 16, 8);
        }
    }
}
