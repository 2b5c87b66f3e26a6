package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.stage.Lanes.SHORTS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/**
 * {@link Combine} where what is subtracted is added again, so that nothing needs clamping: the way to the first input
 * from the second, by the third. The setting is XORed with the third.
 */
final class Interpolate extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char[] tos = batch.input(step, 0),
                froms = batch.input(step, 1),
                factors = batch.input(step, 2),
                out = batch.output(step, 0);
        int flip = step.settings[0];
        for (int i = 0, end = batch.lanes(); i < end; i++) {
            out[i] = (char)
                    (((tos[i] >>> 8) - (froms[i] >>> 8)) * ((factors[i] >>> 8 ^ flip) + 1) + (froms[i] & 0xFF00));
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] tos = batch.input(step, 0),
                    froms = batch.input(step, 1),
                    factors = batch.input(step, 2),
                    out = batch.output(step, 0);
            short flip = (short) step.settings[0];
            for (int i = 0, end = batch.lanes(); i < end; i += SHORT_STEP) {
                ShortVector weight = ShortVector.fromCharArray(SHORTS, factors, i)
                        .lanewise(LSHR, 8)
                        .lanewise(XOR, flip)
                        .add((short) 1);
                ShortVector from = ShortVector.fromCharArray(SHORTS, froms, i);
                ShortVector.fromCharArray(SHORTS, tos, i)
                        .lanewise(LSHR, 8)
                        .sub(from.lanewise(LSHR, 8))
                        .mul(weight)
                        .add(from.and((short) 0xFF00))
                        .intoCharArray(out, i);
            }
        }
    }
}
