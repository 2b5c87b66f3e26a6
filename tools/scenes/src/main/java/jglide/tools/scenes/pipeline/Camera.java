package jglide.tools.scenes.pipeline;

/** Takes world positions to camera coordinates, scaled so that the window's edges are at x = ±z and y = ±z. */
public final class Camera {
    /** The tangent of half the horizontal field of view. */
    public static final double HALF_FIELD = 0.788;

    private static final double SCALE_X = 1 / HALF_FIELD, SCALE_Y = SCALE_X * GlideWindow.WIDTH / GlideWindow.HEIGHT;
    private final Vec eye, right, down, forward;

    /** The first two rows of the view matrix. The third is {@link #forward}. */
    private final Vec rowX, rowY;

    /** Builds the view matrix from the sine table, in floats. */
    public Camera(Pose pose) {
        double sinYaw = Angles.sin(pose.yaw()), cosYaw = Angles.cos(pose.yaw());
        double sinPitch = Angles.sin(pose.pitch()), cosPitch = Angles.cos(pose.pitch());
        eye = pose.position().stored();
        right = new Vec(cosYaw, 0, -sinYaw);
        down = new Vec(-sinYaw * sinPitch, cosPitch, -cosYaw * sinPitch).stored();
        forward = new Vec(sinYaw * cosPitch, sinPitch, cosYaw * cosPitch).stored();
        rowX = right.times(SCALE_X).stored();
        rowY = down.times(SCALE_Y).stored();
    }

    /** Returns the camera's position. */
    public Vec eye() {
        return eye;
    }

    /** Returns the world direction that points right in the window. */
    public Vec right() {
        return right;
    }

    /** Returns the world direction that points down in the window. */
    public Vec down() {
        return down;
    }

    /** Sets a corner's position from a world position, and returns the corner. */
    public Corner transform(Vec world, Corner corner) {
        double x = world.x() - eye.x(), y = world.y() - eye.y(), z = world.z() - eye.z();
        corner.x = (float) rowX.dot(x, y, z);
        corner.y = (float) rowY.dot(x, y, z);
        corner.z = (float) forward.dot(x, y, z);
        return corner;
    }

    /** Returns false if no part of a sphere is in the window and nearer than {@code far}. */
    public boolean maySee(Vec centre, double radius, double far) {
        double x = centre.x() - eye.x(), y = centre.y() - eye.y(), z = centre.z() - eye.z();
        double depth = forward.dot(x, y, z);
        return depth - radius <= far
                && Math.abs(rowX.dot(x, y, z)) - depth <= radius * Math.sqrt(1 + SCALE_X * SCALE_X)
                && Math.abs(rowY.dot(x, y, z)) - depth <= radius * Math.sqrt(1 + SCALE_Y * SCALE_Y);
    }
}
