package jglide.voodoo.raster.primitive;

/** The plane equation of a 32.32 parameter: S/W, T/W or 1/W. */
public final class Plane {
    /** The value at pixel (0, 0), and its steps to the next column and row. */
    public long origin, dx, dy;

    public void set(long origin, long dx, long dy) {
        this.origin = origin;
        this.dx = dx;
        this.dy = dy;
    }

    /** Returns the value at a {@link Position}. */
    public long at(int position) {
        return origin + Position.x(position) * dx + Position.y(position) * dy;
    }

    public boolean isConstant() {
        return (dx | dy) == 0;
    }
}
