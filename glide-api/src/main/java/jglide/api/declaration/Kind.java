package jglide.api.declaration;

import jglide.api.ErrorCallback;
import jglide.api.GlideState;
import jglide.api.HardwareConfig;
import jglide.api.LfbInfo;
import jglide.api.PerfStats;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.api.constants.GlideConstant;

/** What a parameter or a result is. A Java type has the first of its kinds, unless {@link C} says otherwise. */
public enum Kind {
    /** False or true. */
    BOOL(boolean.class),
    /** A signed 32-bit number. */
    I32(int.class),
    /** A number from 0 to 255. */
    U8(int.class),
    /** A number from 0 to 65535. */
    U16(int.class),
    /** An unsigned 32-bit number. */
    U32(int.class),
    /** A number from -32768 to 32767. */
    I16(int.class),
    /** A float. */
    F32(float.class),
    /** A value of one of the groups of constants, named or not. */
    CONSTANT(GlideConstant.class),
    /** One vertex. */
    VERTEX(Vertex.class),
    /** The vertices of a polygon. */
    VERTICES(Vertex[].class),
    /** The indices of a polygon's vertices. */
    INDICES(int[].class),
    /** The description of a texture. */
    TEX_INFO(TexInfo.class),
    /** Data that the call reads. */
    BYTES(byte[].class),
    /** As {@link #BYTES}, but C passes the address of the pointer. */
    BYTES_POINTER(byte[].class),
    /** A saved state that the call reads. */
    STATE(GlideState.class),
    /** A saved state that the call fills. */
    STATE_OUT(GlideState.class),
    /** A function, which no trace holds. */
    CALLBACK(ErrorCallback.class),
    /** A buffer that the call fills. */
    BYTES_OUT(byte[].class),
    /** A number that the call stores. */
    U32_OUT(int[].class),
    /** The library's version. */
    VERSION_OUT(StringBuilder.class),
    /** A description of the board. */
    HARDWARE_OUT(HardwareConfig.class),
    /** The pixel counters. */
    PERF_STATS_OUT(PerfStats.class),
    /** What a lock granted. */
    LFB_INFO_OUT(LfbInfo.class);

    private final Class<?> type;

    Kind(Class<?> type) {
        this.type = type;
    }

    /** Returns the Java type. */
    public Class<?> type() {
        return type;
    }

    /** Returns whether the call fills it. */
    public boolean isOutput() {
        return this == STATE_OUT || compareTo(CALLBACK) > 0;
    }

    /** Returns whether a trace gives the value, as it does for all that a call reads and for the slot of a state. */
    public boolean isRecorded() {
        return compareTo(CALLBACK) < 0;
    }

    /** Returns whether a trace can give a checksum of what the call stored. */
    public boolean hasChecksum() {
        return compareTo(CALLBACK) > 0 && this != LFB_INFO_OUT;
    }

    /** Spells the 32-bit word of a boolean or a number. */
    public String format(int word) {
        return switch (this) {
            case BOOL -> Boolean.toString(word != 0);
            case U32 -> Integer.toUnsignedString(word);
            case F32 -> Float.toString(Float.intBitsToFloat(word));
            default -> Integer.toString(word);
        };
    }
}
