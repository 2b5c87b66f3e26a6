package jglide.voodoo.raster.depth;

import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.SSUB;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.batch.Vectors.LANE_BITS;
import static jglide.voodoo.raster.batch.Vectors.SHORTS;

import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.PixelCounters;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.batch.Vectors;
import jglide.voodoo.raster.output.WriteBuffer;
import jglide.voodoo.raster.primitive.DrawState;

/** Tests against the depth buffer, and may store the depth of what passes. Chunks go in order, so they may overlap. */
public final class DepthTest extends Stage {
    public final Signal tested, stored;

    /** A {@link TestFunction}. */
    public final int function;

    public final boolean stores;

    public DepthTest(Signal tested, int function, Signal stored, boolean stores) {
        super(tested, stored);
        this.tested = tested;
        this.function = function;
        this.stored = stored;
        this.stores = stores;
    }

    /** Returns the start of the depth buffer. "Never" also fails where there is none, and may then read any buffer. */
    public static int buffer(DrawState state) {
        return state.mode.hasAuxBuffer ? state.auxBuffer : state.colorBuffer;
    }

    @Override
    public void run(Batch batch) {
        char[] depths = batch.values(tested), memory = batch.state.memory;
        int buffer = buffer(batch.state), covered = 0;
        for (int chunk = 0; chunk < batch.chunks; chunk++) {
            int address = buffer + batch.offsets[chunk], first = batch.firstLanes[chunk], passed = 0;
            for (int i = batch.firstLanes[chunk + 1] - first - 1; i >= 0; i--) {
                passed = 2 * passed + TestFunction.passes(function, depths[first + i], memory[address + i]);
            }
            passed &= batch.masks[chunk];
            if (stores) {
                WriteBuffer.store(batch.values(stored), first, memory, address, passed);
            }
            batch.masks[chunk] = passed;
            covered += Integer.bitCount(passed);
        }
        batch.fail(PixelCounters.DEPTH_FAIL, batch.covered - covered);
    }

    @Override
    public Kernel vectorForm() {
        return function == TestFunction.NEVER ? this : new VectorForm();
    }

    private final class VectorForm implements Kernel {
        /** By function: the first and the last difference that passes, once saturated to 16 bits. The range may wrap. */
        private static final short[] FIRST = {0, Short.MIN_VALUE, 0, Short.MIN_VALUE, 1, 1, 0, Short.MIN_VALUE},
                LAST = {0, -1, 0, 0, Short.MAX_VALUE, -1, Short.MAX_VALUE, Short.MAX_VALUE};

        @Override
        public void run(Batch batch) {
            char[] depths = batch.values(tested), newDepths = batch.values(stored), memory = batch.state.memory;
            int[] offsets = batch.offsets, masks = batch.masks, firstLanes = batch.firstLanes;
            int buffer = batch.state.auxBuffer, covered = 0;
            // Shifted to start at the least short, the range takes one comparison.
            short shift = (short) (Short.MIN_VALUE - FIRST[function]), limit = (short) (LAST[function] + shift);
            for (int chunk = 0, chunks = batch.chunks; chunk < chunks; chunk++) {
                int address = buffer + offsets[chunk], lane = firstLanes[chunk];
                ShortVector old = ShortVector.fromCharArray(SHORTS, memory, address);
                VectorMask<Short> fails = ShortVector.fromCharArray(SHORTS, depths, lane)
                        .lanewise(XOR, Short.MIN_VALUE)
                        .lanewise(SSUB, old.lanewise(XOR, Short.MIN_VALUE))
                        .add(shift)
                        .compare(GT, limit);
                int passed = masks[chunk] & ~(int) fails.toLong();
                masks[chunk] = passed;
                covered += Integer.bitCount(passed);
                if (stores) {
                    VectorMask<Short> passes = Vectors.HAS_MASKS
                            ? VectorMask.fromLong(SHORTS, passed)
                            : LANE_BITS.and((short) passed).eq(LANE_BITS);
                    old.blend(ShortVector.fromCharArray(SHORTS, newDepths, lane), passes)
                            .intoCharArray(memory, address);
                }
            }
            batch.fail(PixelCounters.DEPTH_FAIL, batch.covered - covered);
        }
    }
}
