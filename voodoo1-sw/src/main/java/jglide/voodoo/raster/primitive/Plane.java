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

    /** Returns the value at a pixel, which may lie off the screen. */
    public long at(int x, int y) {
        return origin + x * dx + y * dy;
    }

    /** Sets the plane by its value at a pixel. The rounding errors of the steps grow from there. */
    public void setThrough(int x, int y, long value, long dx, long dy) {
        set(value - x * dx - y * dy, dx, dy);
    }

    /** Maps the values from one range linearly onto another. It takes a pixel near those that matter. */
    public void mapRange(int x, int y, double low, double high, double newLow, double newHigh) {
        double gain = high > low ? (newHigh - newLow) / (high - low) : 1;
        setThrough(x, y, (long) (newLow + (at(x, y) - low) * gain), (long) (dx * gain), (long) (dy * gain));
    }

    public boolean isConstant() {
        return (dx | dy) == 0;
    }
}
