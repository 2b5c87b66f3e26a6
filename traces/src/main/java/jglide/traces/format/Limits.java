package jglide.traces.format;

/** The sizes past which readers refuse a trace. Each is well above what a program for a Voodoo 1 needs. */
final class Limits {
    /** Bytes that one call reads or fills: the largest frame buffer. */
    static final int BLOB_BYTES = 4 << 20;

    /** Vertices or indices of one polygon call. */
    static final int ARRAY_LENGTH = 1 << 16;

    /** Slots of saved state. */
    static final int SLOTS = 1 << 16;

    /** Times that one entry of a register stream repeats: every word of the largest frame buffer. */
    static final int REPEATS = 1 << 20;

    /** Depth of JSON objects and arrays. */
    static final int NESTING = 16;

    private Limits() {}
}
