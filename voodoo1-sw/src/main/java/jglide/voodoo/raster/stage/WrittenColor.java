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

        for (int pair = start >> 1; pair < end >> 1; pair++) {
            int first = primitive.pixels + Position.x(batch.places[pair]);
            out[2 * pair + 1] = (char) (colors[first + 1] >> shift << 8);
            out[2 * pair] = (char) (colors[first] >> shift << 8);
        }
    }
}
