package jglide.voodoo.raster.batch;

import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** The shapes of vector that the stages use. Only vector forms may load this class. */
public final class Vectors {
    private static final VectorShape SHAPE = VectorShape.forBitSize(Math.min(
            Short.SIZE * Batch.MAX_VECTOR_LANES, VectorShape.preferredShape().vectorBitSize()));

    public static final VectorSpecies<Short> SHORTS = SHAPE.withLanes(short.class);
    public static final VectorSpecies<Integer> INTS = SHAPE.withLanes(int.class);
    public static final VectorSpecies<Float> FLOATS = SHAPE.withLanes(float.class);
    public static final VectorSpecies<Long> LONGS = SHAPE.withLanes(long.class);

    /**
     * Whether the processor has mask registers, as all x86 ones with vectors of this size do. The others have no quick
     * way from bits to a mask, but their chunk's bits fit a lane, and {@link #LANE_BITS} picks them apart.
     */
    public static final boolean HAS_MASKS = SHORTS.length() > Short.SIZE;

    /** Each lane's bit in a chunk's mask. */
    public static final ShortVector LANE_BITS = ShortVector.fromArray(SHORTS, laneBits(), 0);

    /** Stages that need 32 bits take the even and the odd lanes apart. Merging their halves is quicker than narrowing. */
    public static final int HIGH_HALF = -1 << 16;

    /** Added to a float of less than 2^22, it leaves the nearest integer in the low bits. */
    public static final float ROUNDER = 0x1.8p23f;

    private Vectors() {}

    private static short[] laneBits() {
        short[] bits = new short[SHORTS.length()];
        for (int lane = 0; lane < bits.length; lane++) {
            bits[lane] = (short) (1 << lane);
        }
        return bits;
    }
}
