package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.data.Chunk.LANES;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_SHORTS;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Chunk;
import jglide.voodoo.raster.data.Step;

/** Outputs each lane's 16 bits in the buffer whose start is the setting. */
final class Read extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char[] out = batch.output(step, 0);
        for (int c = 0; c < batch.chunkCount; c++) {
            System.arraycopy(batch.memory, batch.address(step.settings[0], batch.chunks[c]), out, c * LANES, LANES);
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
            int[] chunks = batch.chunks;
            int origin = step.settings[0] + batch.rowOrigin, stride = batch.rowStride;
            for (int c = 0, count = batch.chunkCount; c < count; c++) {
                int address = origin + Chunk.y(chunks[c]) * stride + Chunk.x(chunks[c]);
                ShortVector.fromCharArray(CHUNK_SHORTS, memory, address).intoCharArray(out, c * LANES);
            }
        }
    }
}
