package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;

/** Outputs the integer part of 1/w as a channel. */
final class IntegerW extends SegmentStage {
    @Override
    void run(Batch batch, Step step, Primitive p, int start, int end) {
        char[] out = batch.output(step, 0);
        for (int i = start; i < end; i++) {
            long w = p.w.at(batch.position(i));
            out[i] = (char) (Iterators.narrow((int) (w >> 32), 16, 8) << 8);
        }
    }
}
