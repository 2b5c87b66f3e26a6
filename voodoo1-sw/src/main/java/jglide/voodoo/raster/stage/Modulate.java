package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.STEP;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** {@link Combine} for a colour times a colour, with nothing subtracted or added. The setting is XORed with the second. */
final class Modulate implements Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] colors = batch.input(step, 0), factors = batch.input(step, 1), out = batch.output(step, 0);
        int flip = step.settings[0] * 0x10101;
        for (int i = 0, end = batch.fragments; i < end; i++) {
            int color = colors[i], factor = factors[i] ^ flip;
            int red = (color & 0xFF0000) * ((factor >> 16 & 255) + 1) & 0xFF000000;
            int green = (color & 0xFF00) * ((factor >> 8 & 255) + 1) & 0xFF0000;
            out[i] = (red | green | (color & 0xFF) * ((factor & 255) + 1)) >>> 8;
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin implements Stage {
        @Override
        public void run(Batch batch, Step step) {
            int[] colors = batch.input(step, 0), factors = batch.input(step, 1), out = batch.output(step, 0);
            int flip = step.settings[0] * 0x10101;
            for (int i = 0, end = batch.fragments; i < end; i += STEP) {
                ShortVector color = IntVector.fromArray(INTS, colors, i).reinterpretAsShorts();
                ShortVector factor = IntVector.fromArray(INTS, factors, i)
                        .lanewise(XOR, flip)
                        .reinterpretAsShorts();
                ShortVector redBlue =
                        color.and((short) 255).mul(factor.and((short) 255).add((short) 1));
                ShortVector green =
                        color.lanewise(LSHR, 8).mul(factor.lanewise(LSHR, 8).add((short) 1));
                redBlue.lanewise(LSHR, 8)
                        .or(green.and((short) 0xFF00))
                        .reinterpretAsInts()
                        .intoArray(out, i);
            }
        }
    }
}
