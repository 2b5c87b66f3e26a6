package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.stage.Lanes.SHORTS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Dithering;
import jglide.voodoo.raster.data.Step;

/**
 * Widens stored RGB 565 to three channels with zeros. If the setting is all ones, it adds 15 less the second input, the dither value, in
 * sixteenths of a step, to undo dithering.
 */
final class Widen extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char[] pixels = batch.input(step, 0), dither = batch.input(step, 1);
        char[] reds = batch.output(step, 0), greens = batch.output(step, 1), blues = batch.output(step, 2);
        int undo = step.settings[0] & 15 << Dithering.SHIFT, end = batch.lanes();
        for (int i = 0; i < end; i++) {
            reds[i] = (char) ((pixels[i] & 0xF800) | (~dither[i] & undo));
            blues[i] = (char) (pixels[i] << 11 | (~dither[i] & undo));
        }
        for (int i = 0; i < end; i++) {
            greens[i] = (char) ((pixels[i] << 5 & 0xFC00) | (~(dither[i] >>> 1) & undo >> 1));
        }
        for (int i = 0; i < end && step.settings[1] != 0; i++) {
            reds[i] = (char) (reds[i] | reds[i] >>> 5);
            greens[i] = (char) (greens[i] | greens[i] >>> 6);
            blues[i] = (char) (blues[i] | blues[i] >>> 5);
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] pixels = batch.input(step, 0), dither = batch.input(step, 1);
            char[] reds = batch.output(step, 0), greens = batch.output(step, 1), blues = batch.output(step, 2);
            short mask = (short) (step.settings[0] & 15 << Dithering.SHIFT),
                    repeated = (short) (step.settings[1] & 0x700);
            for (int i = 0, end = batch.lanes(); i < end; i += SHORT_STEP) {
                ShortVector pixel = ShortVector.fromCharArray(SHORTS, pixels, i);
                ShortVector undo =
                        ShortVector.fromCharArray(SHORTS, dither, i).and(mask).lanewise(XOR, mask);
                pixel.and((short) 0xF800)
                        .or(undo)
                        .or(pixel.lanewise(LSHR, 5).and(repeated))
                        .intoCharArray(reds, i);
                pixel.lanewise(LSHL, 5)
                        .and((short) 0xFC00)
                        .or(undo.lanewise(LSHR, 1))
                        .or(pixel.lanewise(LSHR, 1).and((short) (repeated & 0x300)))
                        .intoCharArray(greens, i);
                pixel.lanewise(LSHL, 11)
                        .or(undo)
                        .or(pixel.lanewise(LSHL, 6).and(repeated))
                        .intoCharArray(blues, i);
            }
        }
    }
}
