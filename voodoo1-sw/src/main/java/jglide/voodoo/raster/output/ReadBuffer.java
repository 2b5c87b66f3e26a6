package jglide.voodoo.raster.output;

import static jglide.voodoo.raster.batch.Vectors.SHORTS;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;

/** Reads the 16 bits that a buffer holds for each lane. */
public final class ReadBuffer extends Stage {
    public final DrawBuffer buffer;
    public final Signal stored = output();

    public ReadBuffer(DrawBuffer buffer) {
        this.buffer = buffer;
    }

    @Override
    public void run(Batch batch) {
        int start = buffer.start(batch.state);
        for (int chunk = 0; chunk < batch.chunks; chunk++) {
            int lane = batch.firstLanes[chunk], length = batch.firstLanes[chunk + 1] - lane;
            System.arraycopy(batch.state.memory, start + batch.offsets[chunk], batch.values(stored), lane, length);
        }
    }

    @Override
    public Kernel vectorForm() {
        return new VectorForm();
    }

    private final class VectorForm implements Kernel {
        @Override
        public void run(Batch batch) {
            char[] out = batch.values(stored), memory = batch.state.memory;
            int[] offsets = batch.offsets, firstLanes = batch.firstLanes;
            int start = buffer.start(batch.state);
            for (int chunk = 0, chunks = batch.chunks; chunk < chunks; chunk++) {
                ShortVector.fromCharArray(SHORTS, memory, start + offsets[chunk])
                        .intoCharArray(out, firstLanes[chunk]);
            }
        }
    }
}
