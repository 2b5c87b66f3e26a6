package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.stage.Lanes.SHORTS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Pairs;
import jglide.voodoo.raster.data.Step;

/**
 * The equation of every combine unit, and of fog, for one channel: {@code (other - local) * (factor + 1) / 256 +
 * addend}, rounded down and clamped. Those are its inputs. The settings are what to XOR with the factor, what to XOR
 * with the result, and the factor's lowest bit: 8, or 7 for nine bits.
 */
final class Combine extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] others = batch.inputPairs(step, 0), locals = batch.inputPairs(step, 1);
        int[] factors = batch.inputPairs(step, 2), addends = batch.inputPairs(step, 3), out = batch.pairs;
        int factorFlip = step.settings[0], flip = step.settings[1] << 8, shift = step.settings[2];
        for (int lane = 0, end = batch.lanes() >> 1; lane <= 16; lane += 16) {
            for (int i = 0; i < end; i++) {
                int difference = (Pairs.get(others[i], lane) >> 8) - (Pairs.get(locals[i], lane) >> 8);
                int sum = difference * ((Pairs.get(factors[i], lane) >> shift ^ factorFlip) + 1)
                        + (addends[i] >> lane & 0xFF00);
                out[i] = Pairs.with(out[i], lane, Math.max(0, Math.min(sum, 0xFFFF)) ^ flip);
            }
        }
        batch.storePairs(batch.output(step, 0));
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] others = batch.input(step, 0), locals = batch.input(step, 1), factors = batch.input(step, 2);
            char[] addends = batch.input(step, 3), out = batch.output(step, 0);
            short factorFlip = (short) step.settings[0], flip = (short) step.settings[1];
            int shift = step.settings[2];
            for (int i = 0, end = batch.lanes(); i < end; i += SHORT_STEP) {
                ShortVector difference = ShortVector.fromCharArray(SHORTS, others, i)
                        .lanewise(LSHR, 8)
                        .sub(ShortVector.fromCharArray(SHORTS, locals, i).lanewise(LSHR, 8));
                ShortVector factor = ShortVector.fromCharArray(SHORTS, factors, i)
                        .lanewise(LSHR, shift)
                        .lanewise(XOR, factorFlip);
                // The product has 17 bits; the top one is the sign of the difference. A ninth bit of the factor adds it
                // whole.
                ShortVector product = difference
                        .mul(factor.and((short) 255).add((short) 1))
                        .lanewise(LSHR, 8)
                        .or(difference.and((short) 0xFF00));
                ShortVector sum = product.add(difference.blend((short) 0, factor.lt((short) 256)))
                        .add(ShortVector.fromCharArray(SHORTS, addends, i).lanewise(LSHR, 8));
                sum.max((short) 0)
                        .min((short) 255)
                        .lanewise(XOR, flip)
                        .lanewise(LSHL, 8)
                        .intoCharArray(out, i);
            }
        }
    }
}
