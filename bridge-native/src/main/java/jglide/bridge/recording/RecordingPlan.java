package jglide.bridge.recording;

import java.nio.file.Path;
import jglide.traces.Selection;

/**
 * What to record.
 *
 * @param trace the name that the user gave
 * @param frames which frames to keep, as {@link Selection#parse} takes them
 * @param last how many frames before each request, and before the program's end, to keep instead; or 0
 * @param next how many frames after each request to keep instead; or 0
 */
public record RecordingPlan(Path trace, String frames, int last, int next) {
    /** The selection of every frame. */
    public static final String ALL_FRAMES = "0-";

    /** Refuses what cannot be done. */
    public RecordingPlan {
        Selection.parse(frames);
        if (last + next != 0 && !frames.equals(ALL_FRAMES)) {
            throw new IllegalArgumentException("choose frames either by their numbers, or as the last or next ones");
        }
    }

    /** Returns whether frames are kept when the user asks for them. */
    public boolean isOnDemand() {
        return last > 0 || next > 0;
    }
}
