package jglide.voodoo.raster.data;

/** A fragment's place in one int: y (signed, before any flip) in bits 16-31, its dither value in 10-13, x in 0-9. */
public final class Position {
    public static final int X_MASK = 0x3FF;
    public static final int DITHER_SHIFT = 10;
    public static final int Y_SHIFT = 16;

    private Position() {}

    /** Returns a position without its dither value. */
    public static int of(int x, int y) {
        return y << Y_SHIFT | x;
    }

    public static int x(int position) {
        return position & X_MASK;
    }

    public static int y(int position) {
        return position >> Y_SHIFT;
    }

    public static int dither(int position) {
        return position >> DITHER_SHIFT & 15;
    }
}
