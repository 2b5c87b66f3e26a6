package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_SHORTS;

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
            for (int lane = LANES - 1; lane >= 0; lane--) {
                marked = 2 * marked + (marks[c * LANES + lane] >>> 15);
            }
            dropped += Integer.bitCount(batch.masks[c] & marked);
            batch.masks[c] &= ~marked;
        }
        batch.uncover(step.settings[0], dropped);
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] marks = batch.input(step, 0);
            int[] masks = batch.masks;
            int dropped = 0;
            for (int c = 0, count = batch.chunkCount, one = Lanes.unknown(1); c < count; c += one) {
                int marked = (int) ShortVector.fromCharArray(CHUNK_SHORTS, marks, c * LANES)
                        .lt((short) 0)
                        .toLong();
                dropped += Integer.bitCount(masks[c] & marked);
                masks[c] &= ~marked;
            }
            batch.uncover(step.settings[0], dropped);
        }
    }
}
