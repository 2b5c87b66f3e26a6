package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_SHORTS;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** Outputs each lane's 16 bits in the buffer whose start is the setting. */
final class Read extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char[] out = batch.output(step, 0);
        for (int c = 0; c < batch.chunkCount; c++) {
            System.arraycopy(batch.memory, step.settings[0] + batch.offsets[c], out, c * LANES, LANES);
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] out = batch.output(step, 0), memory = batch.memory;
            int[] offsets = batch.offsets;
            int buffer = step.settings[0];
            for (int c = 0, count = batch.chunkCount; c < count; c++) {

                ShortVector.fromCharArray(CHUNK_SHORTS, memory, buffer + offsets[c])
                        .intoCharArray(out, c * LANES);
            }
        }
    }
}
