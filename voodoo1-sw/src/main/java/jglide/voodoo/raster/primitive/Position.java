package jglide.voodoo.raster.primitive;

/** A pixel's coordinates in one int: y (signed, before any flip) in the high half and x in the low. */
public final class Position {
    private Position() {}

    public static int of(int x, int y) {
        return y << 16 | x;
    }

    public static int x(int position) {
        return (char) position;
    }

    public static int y(int position) {
        return position >> 16;
    }

    /** Returns the factor of y in a loop that multiplies the whole position by dx, rather than take x out of it. */
    public static int rowFactor(int dx, int dy) {
        return dy - (dx << 16);
    }
}
