package jglide.voodoo.raster.combine;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.batch.Vectors.SHORTS;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;

/**
 * The equation of every combine unit, and of fog: {@code (other - local) * factor + addend}, rounded down, clamped, and
 * perhaps inverted. The factor may have nine bits if it is not inverted.
 */
public final class Combine extends Stage {
    public final Signal other, local, addend, result = output();
    public final Factor factor;
    public final boolean inverts;

    public Combine(Signal other, Signal local, Factor factor, Signal addend, boolean inverts) {
        super(other, local, factor.signal(), addend);
        this.other = other;
        this.local = local;
        this.factor = factor;
        this.addend = addend;
        this.inverts = inverts;
    }

    @Override
    public void run(Batch batch) {
        char[] others = batch.values(other), locals = batch.values(local), factors = batch.values(factor.signal());
        char[] addends = batch.values(addend), out = batch.values(result);
        int flip = inverts ? 0xFF : 0;
        for (int i = 0; i < batch.lanes; i++) {
            int sum = (((others[i] >> 8) - (locals[i] >> 8)) * factor.weight(factors[i]) >> 8) + (addends[i] >> 8);
            out[i] = (char) ((Math.max(0, Math.min(sum, 255)) ^ flip) << 8);
        }
    }

    @Override
    public Kernel vectorForm() {
        return new VectorForm();
    }

    private final class VectorForm implements Kernel {
        private final short flip = (short) (inverts ? 0xFF : 0), factorFlip = factor.flip();

        @Override
        public void run(Batch batch) {
            char[] others = batch.values(other), locals = batch.values(local), factors = batch.values(factor.signal());
            char[] addends = batch.values(addend), out = batch.values(result);
            int shift = factor.shift();
            for (int i = 0, end = batch.lanes, step = batch.vectorLanes; i < end; i += step) {
                ShortVector subtrahend =
                        ShortVector.fromCharArray(SHORTS, locals, i).lanewise(LSHR, 8);
                ShortVector difference = ShortVector.fromCharArray(SHORTS, others, i)
                        .lanewise(LSHR, 8)
                        .sub(subtrahend);
                ShortVector value = ShortVector.fromCharArray(SHORTS, factors, i)
                        .lanewise(LSHR, shift)
                        .lanewise(XOR, factorFlip);
                // The product has 17 bits, and the top one is the sign of the difference.
                ShortVector product = difference
                        .mul(value.and((short) 255).add((short) 1))
                        .lanewise(LSHR, 8)
                        .or(difference.and((short) 0xFF00));
                ShortVector forNinthBit = difference.mul(value.lanewise(LSHR, 8));
                ShortVector sum = product.add(forNinthBit)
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
