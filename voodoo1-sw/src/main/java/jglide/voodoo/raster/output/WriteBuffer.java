package jglide.voodoo.raster.output;

import static jglide.voodoo.raster.batch.Vectors.LANE_BITS;
import static jglide.voodoo.raster.batch.Vectors.SHORTS;

import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.batch.Vectors;

/** Stores the covered lanes in a buffer. */
public final class WriteBuffer extends Stage {
    public final DrawBuffer buffer;
    public final Signal value;

    public WriteBuffer(DrawBuffer buffer, Signal value) {
        super(value);
        this.buffer = buffer;
        this.value = value;
    }

    @Override
    public void run(Batch batch) {
        int start = buffer.start(batch.state);
        for (int chunk = 0; chunk < batch.chunks; chunk++) {
            store(
                    batch.values(value),
                    batch.firstLanes[chunk],
                    batch.state.memory,
                    start + batch.offsets[chunk],
                    batch.masks[chunk]);
        }
    }

    /** Stores the lanes of a chunk that a mask covers. */
    public static void store(char[] values, int firstLane, char[] memory, int address, int mask) {
        if ((mask & (mask + 1)) == 0) {
            System.arraycopy(values, firstLane, memory, address, Integer.bitCount(mask));
            return;
        }
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            memory[address + lane] = values[firstLane + lane];
        }
    }

    @Override
    public Kernel vectorForm() {
        return new VectorForm();
    }

    private final class VectorForm implements Kernel {
        @Override
        public void run(Batch batch) {
            char[] values = batch.values(value), memory = batch.state.memory;
            int[] offsets = batch.offsets, masks = batch.masks, firstLanes = batch.firstLanes;
            int start = buffer.start(batch.state);
            for (int chunk = 0, chunks = batch.chunks; chunk < chunks; chunk++) {
                int address = start + offsets[chunk];
                ShortVector fresh = ShortVector.fromCharArray(SHORTS, values, firstLanes[chunk]);
                if (Vectors.HAS_MASKS) {
                    fresh.intoCharArray(memory, address, VectorMask.fromLong(SHORTS, masks[chunk]));
                } else {
                    VectorMask<Short> covered =
                            LANE_BITS.and((short) masks[chunk]).eq(LANE_BITS);
                    ShortVector.fromCharArray(SHORTS, memory, address)
                            .blend(fresh, covered)
                            .intoCharArray(memory, address);
                }
            }
        }
    }
}
