package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.data.Batch.LANES;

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
        for (int c = start; c < end; c++) {
            int first = primitive.pixels + Position.x(batch.positions[c]);
            for (int lane = 0; lane < LANES; lane++) {
                out[c * LANES + lane] = (char) (colors[first + lane] >> shift << 8);
            }
        }
    }
}
