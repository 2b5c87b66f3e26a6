package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;

/** Outputs a channel of the ARGB that the program wrote to the linear frame buffer; the setting is its lowest bit. */
final class WrittenColor extends SegmentStage {
    @Override
    void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        char[] out = batch.output(step, 0);
        int[] colors = batch.writtenPixels;
        int shift = step.settings[0];
        for (int i = start; i < end; i++) {
            out[i] = (char) (colors[primitive.pixels + Position.x(batch.position(i))] >> shift << 8);
        }
    }
}
