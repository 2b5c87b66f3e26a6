package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHL;

import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** The vector shapes of the twins. Only they may load this class. */
final class Lanes {
    private static final VectorShape SHAPE =
            VectorShape.forBitSize(Math.min(512, VectorShape.preferredShape().vectorBitSize()));

    /** For the stages that go along planes. */
    static final VectorSpecies<Short> SHORTS = SHAPE.withLanes(short.class);

    static final VectorSpecies<Integer> INTS = SHAPE.withLanes(int.class);
    static final VectorSpecies<Float> FLOATS = SHAPE.withLanes(float.class);
    static final VectorSpecies<Long> LONGS = SHAPE.withLanes(long.class);
    static final int SHORT_STEP = SHORTS.length(), INT_STEP = INTS.length();

    /** For the stages that take a chunk at a time. */
    static final VectorSpecies<Short> CHUNK = ShortVector.SPECIES_256;

    /** Whether a chunk fits a register; an emulated vector is far slower than a plain loop. */
    static final boolean HOLD_A_CHUNK = SHORT_STEP >= CHUNK.length();

    /** Each lane's bit in a chunk's mask. */
    static final ShortVector BITS = ShortVector.broadcast(CHUNK, (short) 1)
            .lanewise(LSHL, ShortVector.zero(CHUNK).addIndex(1));

    /** Whether the processor can store some lanes of a chunk and leave the others. */
    static final boolean STORE_BY_MASK = SHAPE == VectorShape.S_512_BIT;

    /** The high halves of a vector of even lanes and one of odd lanes merge in half the time that narrowing ints takes. */
    static final int HIGH_HALF = -1 << 16;

    private Lanes() {}
}
