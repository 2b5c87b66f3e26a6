package jglide.voodoo.raster.data;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;

/**
 * A copy of a plane, with each pair of lanes in one int. The JIT vectorises a plain loop over ints, but none that widens
 * or narrows a char; the copy costs far less than that.
 */
public final class Pairs {
    /** The lowest bit of a pair's first lane, and of its second. */
    public static final int EVEN = ByteOrder.nativeOrder() == ByteOrder.LITTLE_ENDIAN ? 0 : 16, ODD = 16 - EVEN;

    final int[] values = new int[Batch.LENGTH / 2];

    private final MemorySegment bytes = MemorySegment.ofArray(values);

    Pairs() {}

    /** Takes the low 16 bits of each. */
    public static int of(int even, int odd) {
        return (even & 0xFFFF) << EVEN | (odd & 0xFFFF) << ODD;
    }

    /** Returns the {@link #EVEN} or the {@link #ODD} lane. */
    public static int get(int pair, int lane) {
        return pair >>> lane & 0xFFFF;
    }

    /** Replaces a lane with a value of 16 bits. */
    public static int with(int pair, int lane, int value) {
        return (pair & ~(0xFFFF << lane)) | value << lane;
    }

    /** Copies a plane's first lanes, and returns {@link #values}. */
    int[] load(char[] plane, int lanes) {
        MemorySegment.copy(plane, 0, bytes, ValueLayout.JAVA_CHAR, 0, lanes);
        return values;
    }

    void store(char[] plane, int lanes) {
        MemorySegment.copy(bytes, ValueLayout.JAVA_CHAR, 0, plane, 0, lanes);
    }
}
