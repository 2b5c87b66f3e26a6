package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.STEP;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Comparison;
import jglide.voodoo.raster.data.Operand;
import jglide.voodoo.raster.data.Step;

/**
 * The chroma key and the alpha tests. It outputs -1 where its first input fails a comparison or its second is -1
 * already, else 0. The settings are the comparison, the reference value and the counter of failures.
 */
final class Reject implements Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] values = batch.input(step, 0), earlier = batch.input(step, 1), out = batch.output(step, 0);
        int shift = Operand.shift(step.inputs[0], 0), mask = Operand.mask(step.inputs[0]);
        int bias = Comparison.bias(step.settings[0]) - step.settings[1], limit = Comparison.limit(step.settings[0]);
        for (int i = 0, end = batch.fragments; i < end; i++) {
            long margin = (long) ((values[i] >> shift & mask) + bias) - limit;
            out[i] = earlier[i] | ~(int) (margin >> 63);
        }
        count(batch, step, out);
    }

    private static void count(Batch batch, Step step, int[] marks) {
        int rejected = 0;
        for (int i = 0, end = batch.fragments; i < end; i++) {
            rejected += marks[i] >>> 31;
        }
        batch.counters.add(step.settings[2], rejected - batch.rejected);
        batch.rejected = rejected;
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin implements Stage {
        @Override
        public void run(Batch batch, Step step) {
            int[] values = batch.input(step, 0), earlier = batch.input(step, 1), out = batch.output(step, 0);
            int shift = Operand.shift(step.inputs[0], 0), mask = Operand.mask(step.inputs[0]);
            int bias = Comparison.bias(step.settings[0]) - step.settings[1], limit = Comparison.limit(step.settings[0]);
            for (int i = 0, end = batch.fragments; i < end; i += STEP) {
                VectorMask<Integer> passes = IntVector.fromArray(INTS, values, i)
                        .lanewise(LSHR, shift)
                        .and(mask)
                        .add(bias)
                        .lt(limit);
                IntVector.broadcast(INTS, -1)
                        .blend(IntVector.fromArray(INTS, earlier, i), passes)
                        .intoArray(out, i);
            }
            count(batch, step, out);
        }
    }
}
