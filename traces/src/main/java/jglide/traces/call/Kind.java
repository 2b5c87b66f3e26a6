package jglide.traces.call;

import jglide.traces.TraceBuffer;
import jglide.traces.expect.Measure;

/** What a parameter or result is, and so what its word in a {@link TraceBuffer} means. */
public enum Kind {
    /** 0 or 1. */
    BOOL,
    /** A number from 0 to 255. */
    U8,
    /** A number from 0 to 65535. */
    U16,
    /** An unsigned 32-bit number. */
    U32,
    /** A number from -32768 to 32767. */
    I16,
    /** A signed 32-bit number. */
    I32,
    /** The bits of a float. */
    F32,
    /** The value of a constant of the parameter's {@linkplain CallParameter#group group}, named or not. */
    CONSTANT,
    /** A handle for {@link TraceBuffer#vertex}. */
    VERTEX,
    /** A handle for {@link TraceBuffer#vertices}. */
    VERTICES,
    /** A handle for {@link TraceBuffer#indices}. */
    INDICES,
    /** A handle for {@link TraceBuffer#texInfo}. */
    TEX_INFO,
    /** A handle for {@link TraceBuffer#bytes}. */
    BYTES,
    /** As {@link #BYTES}; C passes the address of the pointer. */
    BYTES_POINTER,
    /** The number of a slot of saved state, which the call reads. */
    STATE,
    /** The number of a slot of saved state, which the call fills. */
    STATE_OUT,
    /** A function, which no trace holds. */
    CALLBACK,
    /** The size of a buffer that the call fills. */
    BYTES_OUT,
    /** A number that the call stores. The word of this and the following kinds is unused. */
    U32_OUT,
    /** The library's version. */
    VERSION_OUT,
    /** A description of the board. */
    HARDWARE_OUT,
    /** The pixel counters. */
    PERF_STATS_OUT,
    /** What a lock granted. */
    LFB_INFO_OUT;

    /** Returns whether a trace gives the value, as it does for all that a call reads and for the number of a slot. */
    public boolean isRecorded() {
        return compareTo(CALLBACK) < 0;
    }

    /** Returns whether an expectation can give the {@linkplain Measure#OUTPUT checksum} of what the call stored. */
    public boolean hasChecksum() {
        return compareTo(CALLBACK) > 0 && this != LFB_INFO_OUT;
    }

    /** Spells the word of a boolean or a number. */
    public String format(int word) {
        return switch (this) {
            case BOOL -> Boolean.toString(word != 0);
            case U32 -> Integer.toUnsignedString(word);
            case F32 -> Float.toString(Float.intBitsToFloat(word));
            default -> Integer.toString(word);
        };
    }
}
