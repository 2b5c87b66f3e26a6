package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.STEP;

import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Step;

/**
 * Widens stored RGB 565 to a colour with zeros. The settings, a mask and an XOR, turn the dither value into the
 * sixteenths of a step that are added to undo dithering.
 */
final class Widen implements Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] positions = batch.positions(), pixels = batch.input(step, 0), out = batch.output(step, 0);
        int mask = step.settings[0], flip = step.settings[1];
        for (int i = 0, end = batch.fragments; i < end; i++) {
            int pixel = pixels[i], undo = (Position.dither(positions[i]) & mask) ^ flip;
            int color = (pixel << 8 & 0xF80000) | (pixel << 5 & 0xFC00) | (pixel << 3 & 0xF8);
            out[i] = color | (undo * 0x10081 >> 1 & 0x70307);
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin implements Stage {
        @Override
        public void run(Batch batch, Step step) {
            int[] positions = batch.positions(), pixels = batch.input(step, 0), out = batch.output(step, 0);
            int mask = step.settings[0], flip = step.settings[1];
            for (int i = 0, end = batch.fragments; i < end; i += STEP) {
                IntVector pixel = IntVector.fromArray(INTS, pixels, i);
                IntVector undo = IntVector.fromArray(INTS, positions, i)
                        .lanewise(LSHR, Position.DITHER_SHIFT)
                        .and(mask)
                        .lanewise(XOR, flip);
                IntVector color = pixel.lanewise(LSHL, 8)
                        .and(0xF80000)
                        .or(pixel.lanewise(LSHL, 5).and(0xFC00))
                        .or(pixel.lanewise(LSHL, 3).and(0xF8));
                color.or(undo.mul(0x10081).lanewise(LSHR, 1).and(0x70307)).intoArray(out, i);
            }
        }
    }
}
