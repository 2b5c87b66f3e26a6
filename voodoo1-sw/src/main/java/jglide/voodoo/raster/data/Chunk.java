package jglide.voodoo.raster.data;

/**
 * Eight pixels of a row, in one int: y (signed, before any flip) in bits 18-31, the first x in bits 8-17, and in bits 0-7
 * which of the eight lanes are covered.
 */
public final class Chunk {
    public static final int LANES = 8;
    public static final int ALL = 0xFF;

    private Chunk() {}

    public static int of(int x, int y, int mask) {
        return y << 18 | x << 8 | mask;
    }

    public static int x(int chunk) {
        return chunk >> 8 & 0x3FF;
    }

    public static int y(int chunk) {
        return chunk >> 18;
    }

    public static int mask(int chunk) {
        return chunk & ALL;
    }

    /** Returns a 32-bit plane's value at a chunk's first lane. */
    public static int at(int chunk, int origin, int dx, int dy) {
        return origin + x(chunk) * dx + y(chunk) * dy;
    }
}
