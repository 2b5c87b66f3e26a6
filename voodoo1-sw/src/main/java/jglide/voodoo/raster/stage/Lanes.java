package jglide.voodoo.raster.stage;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

/** The vector shapes of the twins. Only they may load this class. */
final class Lanes {
    static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;
    static final int STEP = INTS.length();

    static final VectorSpecies<Integer> CHUNK_INTS = IntVector.SPECIES_256;
    static final VectorSpecies<Short> CHUNK_SHORTS = ShortVector.SPECIES_128;

    /** Whether a chunk fits a register; an emulated vector is far slower than a plain loop. */
    static final boolean HOLD_A_CHUNK = STEP >= CHUNK_INTS.length();

    private Lanes() {}
}
