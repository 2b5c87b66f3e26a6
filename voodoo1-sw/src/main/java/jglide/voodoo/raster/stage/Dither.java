package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.stage.Lanes.SHORTS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Dithering;
import jglide.voodoo.raster.data.Step;

/** From red, green, blue and the dither values, outputs RGB 565. The second and third outputs are room to work in. */
final class Dither extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char[] reds = batch.input(step, 0),
                greens = batch.input(step, 1),
                blues = batch.input(step, 2),
                dither = batch.input(step, 3);
        char[] out = batch.output(step, 0), wideGreens = batch.output(step, 1), wideBlues = batch.output(step, 2);
        int end = batch.lanes();
        for (int i = 0; i < end; i++) {
            wideGreens[i] = (char) Dithering.sixBits(greens[i] >>> 8, dither[i] >>> 1);
        }
        for (int i = 0; i < end; i++) {
            wideBlues[i] = (char) Dithering.fiveBits(blues[i] >>> 8, dither[i]);
        }
        for (int i = 0; i < end; i++) {
            out[i] = (char)
                    Dithering.pack((char) Dithering.fiveBits(reds[i] >>> 8, dither[i]), wideGreens[i], wideBlues[i]);
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] reds = batch.input(step, 0),
                    greens = batch.input(step, 1),
                    blues = batch.input(step, 2),
                    dither = batch.input(step, 3);
            char[] out = batch.output(step, 0);
            for (int i = 0, end = batch.lanes(); i < end; i += SHORT_STEP) {
                ShortVector bias = ShortVector.fromCharArray(SHORTS, dither, i).add((short) 120);
                ShortVector r = ShortVector.fromCharArray(SHORTS, reds, i).lanewise(LSHR, 8);
                ShortVector g = ShortVector.fromCharArray(SHORTS, greens, i).lanewise(LSHR, 8);
                ShortVector b = ShortVector.fromCharArray(SHORTS, blues, i).lanewise(LSHR, 8);
                r = r.mul((short) 248).add(r.and((short) 0x80)).add(bias).and((short) 0xF800);
                g = g.mul((short) 252)
                        .add(g.and((short) 0xC0))
                        .add(bias.lanewise(LSHR, 1))
                        .lanewise(LSHR, 5)
                        .and((short) 0x7E0);
                b = b.mul((short) 248).add(b.and((short) 0x80)).add(bias).lanewise(LSHR, 11);
                r.or(g).or(b).intoCharArray(out, i);
            }
        }
    }
}
