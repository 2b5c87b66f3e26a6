package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.STEP;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Operand;
import jglide.voodoo.raster.data.Step;

/**
 * Outputs the sum of two colours, each scaled and rounded down, up to 255. The third input is an alpha; for each colour
 * two settings, a mask and an XOR, make of it a factor less one, in 256ths.
 */
final class Blend implements Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] alphas = batch.input(step, 2), out = batch.output(step, 0);
        int shift = Operand.shift(step.inputs[2], 0), end = batch.fragments;
        Arrays.fill(out, 0, end, 0);
        for (int term = 0; term < 2; term++) {
            int[] colors = batch.input(step, term);
            int mask = step.settings[2 * term], flip = step.settings[2 * term + 1];
            for (int i = 0; i < end; i++) {
                int weight = ((alphas[i] >> shift & mask) ^ flip) + 1;
                // Green moves to bits 20-27, leaving each channel a bit for its carry.
                int redBlue = (colors[i] & 0xFF00FF) * weight, green = (colors[i] & 0xFF00) * weight;
                out[i] += (redBlue >>> 24 << 10) | (redBlue >> 8 & 0xFF) | (green << 4 & 0xFF00000);
            }
        }
        for (int i = 0; i < end; i++) {
            int carries = out[i] & 0x10040100, sum = out[i] | (carries - (carries >> 8));
            out[i] = (sum << 6 & 0xFF0000) | (sum >> 12 & 0xFF00) | (sum & 0xFF);
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin implements Stage {
        @Override
        public void run(Batch batch, Step step) {
            int[] sources = batch.input(step, 0), destinations = batch.input(step, 1), alphas = batch.input(step, 2);
            int[] out = batch.output(step, 0);
            int shift = Operand.shift(step.inputs[2], 0);
            short sourceMask = (short) step.settings[0], sourceFlip = (short) step.settings[1];
            short destinationMask = (short) step.settings[2], destinationFlip = (short) step.settings[3];
            for (int i = 0, end = batch.fragments; i < end; i += STEP) {
                IntVector single = IntVector.fromArray(INTS, alphas, i)
                        .lanewise(LSHR, shift)
                        .and(255);
                ShortVector alpha = single.or(single.lanewise(LSHL, 16)).reinterpretAsShorts();
                ShortVector sourceWeight =
                        alpha.and(sourceMask).lanewise(XOR, sourceFlip).add((short) 1);
                ShortVector destinationWeight = alpha.and(destinationMask)
                        .lanewise(XOR, destinationFlip)
                        .add((short) 1);
                ShortVector source = IntVector.fromArray(INTS, sources, i).reinterpretAsShorts();
                ShortVector destination =
                        IntVector.fromArray(INTS, destinations, i).reinterpretAsShorts();
                ShortVector redBlue = source.and((short) 255)
                        .mul(sourceWeight)
                        .lanewise(LSHR, 8)
                        .add(destination.and((short) 255).mul(destinationWeight).lanewise(LSHR, 8));
                ShortVector green = source.lanewise(LSHR, 8)
                        .mul(sourceWeight)
                        .lanewise(LSHR, 8)
                        .add(destination
                                .lanewise(LSHR, 8)
                                .mul(destinationWeight)
                                .lanewise(LSHR, 8));
                green.min((short) 255)
                        .lanewise(LSHL, 8)
                        .or(redBlue.min((short) 255))
                        .reinterpretAsInts()
                        .intoArray(out, i);
            }
        }
    }
}
