package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.stage.Lanes.SHORTS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/**
 * From one channel of an upper and a lower pair of texels, and their weights, outputs the value between them: along
 * both rows, then from row to row, in sixteenths and rounding down each time.
 */
final class Filter extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char[] uppers = batch.input(step, 0),
                lowers = batch.input(step, 1),
                weights = batch.input(step, 2),
                out = batch.output(step, 0);
        int end = batch.lanes();
        for (int i = 0; i < end; i++) {
            out[i] = (char) (across(uppers[i], weights[i] & 15) * (16 - (weights[i] >>> 4)));
        }
        for (int i = 0; i < end; i++) {
            out[i] = (char) (out[i] + across(lowers[i], weights[i] & 15) * (weights[i] >>> 4));
        }
    }

    /** Returns sixteen times the value between a pair. */
    private static int across(char pair, int weight) {
        return ((pair >>> 8) * (16 - weight) + (pair & 255) * weight) & 0xFF0;
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] uppers = batch.input(step, 0),
                    lowers = batch.input(step, 1),
                    weights = batch.input(step, 2),
                    out = batch.output(step, 0);
            for (int i = 0, end = batch.lanes(), lanes = Lanes.unknown(SHORT_STEP); i < end; i += lanes) {
                ShortVector weight = ShortVector.fromCharArray(SHORTS, weights, i), right = weight.and((short) 15);
                ShortVector upper = ShortVector.fromCharArray(SHORTS, uppers, i),
                        lower = ShortVector.fromCharArray(SHORTS, lowers, i);
                ShortVector upperLeft = upper.lanewise(LSHR, 8), lowerLeft = lower.lanewise(LSHR, 8);
                ShortVector above = upper.and((short) 255)
                        .sub(upperLeft)
                        .mul(right)
                        .lanewise(ASHR, 4)
                        .add(upperLeft);
                ShortVector below = lower.and((short) 255)
                        .sub(lowerLeft)
                        .mul(right)
                        .lanewise(ASHR, 4)
                        .add(lowerLeft);
                below.sub(above)
                        .mul(weight.and((short) 0xF0))
                        .add(above.lanewise(LSHL, 8))
                        .intoCharArray(out, i);
            }
        }
    }
}
