package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.STEP;

import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Operand;
import jglide.voodoo.raster.data.Step;

/**
 * The equation of every combine unit, and of fog: {@code (other - local) * (factor + 1) / 256 + addend}, rounded down
 * and clamped to a byte. Those are its inputs. The settings are what to XOR with the factor, what to XOR with the
 * result, and the number of channels: 3 for a colour, or 1 for a value in the low byte.
 */
final class Combine implements Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] others = batch.input(step, 0), locals = batch.input(step, 1), factors = batch.input(step, 2);
        int[] addends = batch.input(step, 3), out = batch.output(step, 0);
        int factorMask = Operand.mask(step.inputs[2]), factorFlip = step.settings[0], flip = step.settings[1];
        for (int channel = 0; channel < 8 * step.settings[2]; channel += 8) {
            int otherShift = Operand.shift(step.inputs[0], channel),
                    localShift = Operand.shift(step.inputs[1], channel);
            int factorShift = Operand.shift(step.inputs[2], channel),
                    addendShift = Operand.shift(step.inputs[3], channel);
            int done = (1 << channel) - 1;
            for (int i = 0, end = batch.fragments; i < end; i++) {
                int difference = (others[i] >> otherShift & 255) - (locals[i] >> localShift & 255);
                int weight = ((factors[i] >> factorShift & factorMask) ^ factorFlip) + 1;
                int sum = (difference * weight >> 8) + (addends[i] >> addendShift & 255);
                out[i] = (out[i] & done) | (Math.max(0, Math.min(sum, 255)) ^ flip) << channel;
            }
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin implements Stage {
        @Override
        public void run(Batch batch, Step step) {
            for (int channel = 0; channel < 8 * step.settings[2]; channel += 8) {
                combine(batch, step, channel);
            }
        }

        private static void combine(Batch batch, Step step, int channel) {
            int[] others = batch.input(step, 0), locals = batch.input(step, 1), factors = batch.input(step, 2);
            int[] addends = batch.input(step, 3), out = batch.output(step, 0);
            int otherShift = Operand.shift(step.inputs[0], channel),
                    localShift = Operand.shift(step.inputs[1], channel);
            int factorShift = Operand.shift(step.inputs[2], channel),
                    addendShift = Operand.shift(step.inputs[3], channel);
            int factorMask = Operand.mask(step.inputs[2]), factorFlip = step.settings[0], flip = step.settings[1];
            for (int i = 0, end = batch.fragments; i < end; i += STEP) {
                IntVector other = IntVector.fromArray(INTS, others, i)
                        .lanewise(LSHR, otherShift)
                        .and(255);
                IntVector local = IntVector.fromArray(INTS, locals, i)
                        .lanewise(LSHR, localShift)
                        .and(255);
                IntVector weight = IntVector.fromArray(INTS, factors, i)
                        .lanewise(LSHR, factorShift)
                        .and(factorMask)
                        .lanewise(XOR, factorFlip)
                        .add(1);
                IntVector addend = IntVector.fromArray(INTS, addends, i)
                        .lanewise(LSHR, addendShift)
                        .and(255);
                IntVector sum = other.sub(local)
                        .mul(weight)
                        .lanewise(ASHR, 8)
                        .add(addend)
                        .max(0)
                        .min(255)
                        .lanewise(XOR, flip);
                IntVector.fromArray(INTS, out, i)
                        .and((1 << channel) - 1)
                        .or(sum.lanewise(LSHL, channel))
                        .intoArray(out, i);
            }
        }
    }
}
