package jglide.tools.scenes.pipeline;

/** A point or a direction. */
public record Vec(double x, double y, double z) {
    /** Returns the sum. */
    public Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y, z + other.z);
    }

    /** Returns the difference. */
    public Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y, z - other.z);
    }

    /** Returns a multiple. */
    public Vec times(double factor) {
        return new Vec(x * factor, y * factor, z * factor);
    }

    /** Returns the point that lies this fraction of the way to another. */
    public Vec towards(Vec other, double fraction) {
        return plus(other.minus(this).times(fraction));
    }

    /** Returns the dot product. */
    public double dot(Vec other) {
        return dot(other.x, other.y, other.z);
    }

    /** Returns the dot product with these components. */
    public double dot(double otherX, double otherY, double otherZ) {
        return x * otherX + y * otherY + z * otherZ;
    }

    /** Returns the cross product. */
    public Vec cross(Vec other) {
        return new Vec(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    /** Returns the length. */
    public double length() {
        return Math.sqrt(dot(this));
    }

    /** Returns the distance to another point. */
    public double distance(Vec other) {
        return Math.sqrt(squaredDistance(other));
    }

    /** Returns the square of the distance to another point. */
    public double squaredDistance(Vec other) {
        double dx = x - other.x, dy = y - other.y, dz = z - other.z;
        return dx * dx + dy * dy + dz * dz;
    }

    /** Returns this direction with length 1. Zero stays zero. */
    public Vec unit() {
        double length = length();
        return length == 0 ? this : times(1 / length);
    }

    /** Returns this vector rounded to single precision, as the engine keeps it in memory. */
    public Vec stored() {
        return new Vec((float) x, (float) y, (float) z);
    }
}
