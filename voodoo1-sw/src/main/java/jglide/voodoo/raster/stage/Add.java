package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.SUADD;
import static jglide.voodoo.raster.stage.Lanes.SHORTS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** Outputs the sum of two channels, up to 255. */
final class Add extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char[] firsts = batch.input(step, 0), seconds = batch.input(step, 1), out = batch.output(step, 0);
        int end = batch.lanes();
        for (int i = 0; i < end; i++) {
            out[i] = (char) ((firsts[i] >>> 8) + (seconds[i] >>> 8));
        }
        for (int i = 0; i < end; i++) {
            out[i] = (char) (out[i] << 8 | (out[i] >>> 8) * 0xFF00);
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] firsts = batch.input(step, 0), seconds = batch.input(step, 1), out = batch.output(step, 0);
            for (int i = 0, end = batch.lanes(); i < end; i += SHORT_STEP) {
                ShortVector.fromCharArray(SHORTS, firsts, i)
                        .and((short) 0xFF00)
                        .lanewise(SUADD, ShortVector.fromCharArray(SHORTS, seconds, i))
                        .intoCharArray(out, i);
            }
        }
    }
}
