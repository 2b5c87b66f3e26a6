package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.SADD;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.stage.Lanes.SHORTS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Pairs;
import jglide.voodoo.raster.data.Step;

/** Adds its setting to a depth, within 16 bits. */
final class DepthBias extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] depths = batch.inputPairs(step, 0), out = batch.pairs;
        int bias = step.settings[0];
        for (int i = 0, end = batch.lanes() >> 1; i < end; i++) {
            out[i] = Pairs.of(
                    biased(Pairs.get(depths[i], Pairs.EVEN), bias), biased(Pairs.get(depths[i], Pairs.ODD), bias));
        }
        batch.storePairs(batch.output(step, 0));
    }

    private static int biased(int depth, int bias) {
        return Math.max(0, Math.min(depth + bias, 0xFFFF));
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] depths = batch.input(step, 0), out = batch.output(step, 0);
            short bias = (short) step.settings[0];
            for (int i = 0, end = batch.lanes(); i < end; i += SHORT_STEP) {
                ShortVector signed =
                        ShortVector.fromCharArray(SHORTS, depths, i).lanewise(XOR, Short.MIN_VALUE);
                signed.lanewise(SADD, bias).lanewise(XOR, Short.MIN_VALUE).intoCharArray(out, i);
            }
        }
    }
}
