package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.CHUNK;
import static jglide.voodoo.raster.stage.Lanes.HOLD_A_CHUNK;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** Outputs each lane's 16 bits in the buffer whose start is the setting. */
final class Read extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char[] out = batch.output(step, 0);
        for (int c = 0; c < batch.chunkCount; c++) {
            System.arraycopy(batch.memory, step.settings[0] + batch.offsets[c], out, batch.starts[c], LANES);
        }
    }

    @Override
    public Stage twin() {
        return HOLD_A_CHUNK ? new Twin() : this;
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] out = batch.output(step, 0), memory = batch.memory;
            int[] offsets = batch.offsets, starts = batch.starts;
            int buffer = step.settings[0];
            for (int c = 0, count = batch.chunkCount; c < count; c++) {
                ShortVector.fromCharArray(CHUNK, memory, buffer + offsets[c]).intoCharArray(out, starts[c]);
            }
        }
    }
}
