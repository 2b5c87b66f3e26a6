package jglide.tools.scenes.pipeline;

import java.util.List;

/** A camera's pose in each frame. */
@FunctionalInterface
public interface CameraPath {
    /** Returns the pose in a frame, counted from 0. */
    Pose at(int frame);

    /**
     * Returns a path that spreads poses evenly over a number of frames, and then stays at the last. Between two poses it
     * goes straight, and turns the shorter way.
     */
    static CameraPath through(List<Pose> poses, int frames) {
        if (poses.isEmpty()) {
            throw new IllegalArgumentException("a camera path needs at least one pose");
        }
        List<Pose> stops = List.copyOf(poses);
        int last = stops.size() - 1;
        return frame -> {
            double progress = Math.clamp((double) frame * last / Math.max(1, frames - 1), 0, last);
            int stop = (int) progress;
            Pose from = stops.get(stop), to = stops.get(Math.min(stop + 1, last));
            double fraction = progress - stop;
            return new Pose(
                    from.position().towards(to.position(), fraction),
                    turn(from.yaw(), to.yaw(), fraction),
                    turn(from.pitch(), to.pitch(), fraction));
        };
    }

    private static int turn(int from, int to, double fraction) {
        int shorter = (to - from + Angles.TURN / 2 & Angles.TURN - 1) - Angles.TURN / 2;
        return from + (int) Math.round(shorter * fraction);
    }
}
