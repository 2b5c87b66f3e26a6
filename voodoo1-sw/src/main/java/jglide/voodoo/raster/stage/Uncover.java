package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.stage.Lanes.CHUNK;
import static jglide.voodoo.raster.stage.Lanes.HOLD_A_CHUNK;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** Uncovers the lanes where the top bit of its input is set, and adds them to the counter that the setting names. */
final class Uncover extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char[] marks = batch.input(step, 0);
        int dropped = 0;
        for (int c = 0; c < batch.chunkCount; c++) {
            int marked = 0;
            for (int lane = batch.starts[c + 1] - 1; lane >= batch.starts[c]; lane--) {
                marked = 2 * marked + (marks[lane] >>> 15);
            }
            dropped += Integer.bitCount(batch.masks[c] & marked);
            batch.masks[c] &= ~marked;
        }
        batch.uncover(step.settings[0], dropped);
    }

    @Override
    public Stage twin() {
        return HOLD_A_CHUNK ? new Twin() : this;
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] marks = batch.input(step, 0);
            int[] masks = batch.masks, starts = batch.starts;
            int dropped = 0;
            for (int c = 0, count = batch.chunkCount, one = Loops.unknown(1); c < count; c += one) {
                int marked = (int) ShortVector.fromCharArray(CHUNK, marks, starts[c])
                        .lt((short) 0)
                        .toLong();
                dropped += Integer.bitCount(masks[c] & marked);
                masks[c] &= ~marked;
            }
            batch.uncover(step.settings[0], dropped);
        }
    }
}
