package jglide.tools.scenes.pipeline;

/**
 * Where a camera is, and where it looks.
 *
 * @param yaw in {@link Angles} units: 0 looks along +Z and 512 along +X
 * @param pitch in the same units: positive looks down
 */
public record Pose(Vec position, int yaw, int pitch) {
    /** No coordinate is larger. Up to here a float still tells whole units apart. */
    public static final int REACH = 1 << 24;

    /** Refuses a position out of reach. */
    public Pose {
        if (!(Math.max(Math.abs(position.x()), Math.max(Math.abs(position.y()), Math.abs(position.z()))) <= REACH)) {
            throw new IllegalArgumentException("a camera's coordinates must be from -" + REACH + " to " + REACH);
        }
    }

    /** Returns the pose at one point that looks at another. */
    public static Pose looking(Vec from, Vec at) {
        Vec way = at.minus(from);
        double level = new Vec(way.x(), 0, way.z()).length();
        return new Pose(from, Angles.of(way.x(), way.z()), Angles.of(way.y(), level));
    }
}
