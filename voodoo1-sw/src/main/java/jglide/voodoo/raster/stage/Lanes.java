package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.data.Batch.LANES;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

/** The vector shapes of the twins. Only they may load this class. */
final class Lanes {
    /** For the stages that treat every lane alike. */
    static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;

    static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;
    static final int SHORT_STEP = SHORTS.length();

    /** For the stages that take a chunk at a time. */
    static final VectorSpecies<Integer> INTS = IntVector.SPECIES_256;

    static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_256;
    static final VectorSpecies<Short> CHUNK_SHORTS = ShortVector.SPECIES_128;

    /** Whether a chunk of ints fits a register; an emulated vector is far slower than a plain loop. */
    static final boolean HOLD_A_CHUNK = IntVector.SPECIES_PREFERRED.length() >= INTS.length();

    static final IntVector NUMBERS = IntVector.zero(INTS).addIndex(1);

    /**
     * The numbers of a chunk's even lanes. The high halves of a vector of even lanes and one of odd lanes merge into a chunk
     * in half the time that narrowing eight ints takes.
     */
    static final IntVector EVEN_NUMBERS = IntVector.zero(IntVector.SPECIES_128).addIndex(2);

    static final int HIGH_HALF = -1 << 16;

    /** By a chunk's mask: all ones in the covered lanes. */
    static final short[] COVERED = new short[256 * LANES];

    private static final int[] ZERO = {0};

    static {
        for (int i = 0; i < COVERED.length; i++) {
            COVERED[i] = (short) -(i / LANES >> i % LANES & 1);
        }
    }

    private Lanes() {}

    /**
     * Returns its argument, but the JIT cannot tell. A loop with an unknown step is not unrolled; unrolled, a twin runs out
     * of registers, and its start and end cost more than a small triangle's pixels.
     */
    static int unknown(int step) {
        return step + ZERO[0];
    }
}
