package jglide.voodoo.raster.data;

/** A parameter that is linear on the screen, in 32.32. */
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

    /** Like {@link Position#rest}. */
    public long rest() {
        return dy - (dx << 16);
    }

    public boolean isConstant() {
        return (dx | dy) == 0;
    }
}
