package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.STEP;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Operand;
import jglide.voodoo.raster.data.Step;

/**
 * {@link Combine} for the way from one colour (the second input) to another (the first), by a byte that all channels
 * share (the third, XORed with the setting). No channel can leave its range, so two fit in an int.
 */
final class Interpolate implements Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] tos = batch.input(step, 0), froms = batch.input(step, 1), factors = batch.input(step, 2);
        int[] out = batch.output(step, 0);
        int shift = Operand.shift(step.inputs[2], 0), flip = step.settings[0];
        for (int i = 0, end = batch.fragments; i < end; i++) {
            int weight = ((factors[i] >> shift & 255) ^ flip) + 1, rest = 256 - weight;
            int redBlue = (tos[i] & 0xFF00FF) * weight + (froms[i] & 0xFF00FF) * rest;
            int green = (tos[i] & 0xFF00) * weight + (froms[i] & 0xFF00) * rest;
            out[i] = ((redBlue & 0xFF00FF00) | (green & 0xFF0000)) >>> 8;
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin implements Stage {
        @Override
        public void run(Batch batch, Step step) {
            int[] tos = batch.input(step, 0), froms = batch.input(step, 1), factors = batch.input(step, 2);
            int[] out = batch.output(step, 0);
            int shift = Operand.shift(step.inputs[2], 0), flip = step.settings[0];
            for (int i = 0, end = batch.fragments; i < end; i += STEP) {
                IntVector factor = IntVector.fromArray(INTS, factors, i)
                        .lanewise(LSHR, shift)
                        .and(255)
                        .lanewise(XOR, flip);
                ShortVector both = factor.or(factor.lanewise(LSHL, 16)).reinterpretAsShorts();
                ShortVector weight = both.add((short) 1), rest = both.lanewise(XOR, (short) 255);
                ShortVector to = IntVector.fromArray(INTS, tos, i).reinterpretAsShorts();
                ShortVector from = IntVector.fromArray(INTS, froms, i).reinterpretAsShorts();
                ShortVector redBlue = to.and((short) 255)
                        .mul(weight)
                        .add(from.and((short) 255).mul(rest));
                ShortVector green = to.lanewise(LSHR, 8)
                        .mul(weight)
                        .add(from.lanewise(LSHR, 8).mul(rest));
                redBlue.lanewise(LSHR, 8)
                        .or(green.and((short) 0xFF00))
                        .reinterpretAsInts()
                        .intoArray(out, i);
            }
        }
    }
}
