package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.stage.Lanes.SHORTS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** {@link Combine} with nothing subtracted or added: a channel times a factor. The setting is XORed with the factor. */
final class Scale extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char[] values = batch.input(step, 0), factors = batch.input(step, 1), out = batch.output(step, 0);
        int flip = step.settings[0];
        for (int i = 0, end = batch.lanes(); i < end; i++) {
            out[i] = (char) ((values[i] >>> 8) * ((factors[i] >>> 8 ^ flip) + 1));
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] values = batch.input(step, 0), factors = batch.input(step, 1), out = batch.output(step, 0);
            short flip = (short) step.settings[0];
            for (int i = 0, end = batch.lanes(); i < end; i += SHORT_STEP) {
                ShortVector weight = ShortVector.fromCharArray(SHORTS, factors, i)
                        .lanewise(LSHR, 8)
                        .lanewise(XOR, flip)
                        .add((short) 1);
                ShortVector.fromCharArray(SHORTS, values, i)
                        .lanewise(LSHR, 8)
                        .mul(weight)
                        .intoCharArray(out, i);
            }
        }
    }
}
