package jglide.voodoo.raster.data;

/** The place of a pixel, in one int: y (signed, before any flip) in the high half and x in the low. */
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

    /** Returns a 32-bit plane's value there. */
    public static int at(int position, int origin, int dx, int dy) {
        return origin + x(position) * dx + y(position) * dy;
    }

    /** Returns what to multiply y by when dx multiplies the whole position, which spares taking x out of it. */
    public static int rest(int dx, int dy) {
        return dy - (dx << 16);
    }
}
