package jglide.tools.debugger;

import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import jglide.api.DeviceOptions;
import jglide.api.Profile;
import jglide.traces.TraceException;
import jglide.traces.expect.Expectation;
import org.jspecify.annotations.Nullable;

/** Reads a trace and plays it on all cores, without an index. Its card cannot be watched. */
final class FastForward implements Closeable {
    /** A frame starts from the two colour buffers that the two frames before it left. */
    private static final int FRAMES_THAT_COUNT = 2;

    /** In a game that never clears its colours, a crack between triangles shows a frame from before those two. */
    private static final int FRAMES_DRAWN = 6;

    final FrameReader reader;
    final FramePlayer player;

    private final String name;
    private final Profile profile;

    FastForward(Source trace, Profile profile) throws IOException {
        this.profile = profile;
        name = trace.name();
        reader = new FrameReader(trace);
        player = new FramePlayer(
                DeviceOptions.defaults().withBoard(reader.board()).withProfile(profile), Map.of());
    }

    /**
     * Plays up to the start of a frame, and returns that frame.
     *
     * @param mayGuess whether to leave out the draws of early frames, which most programs have painted over since. The
     *     trace's checksums must then confirm the two frames before the one wanted; if they do not, this returns null.
     */
    @Nullable
    Frame playUpTo(int number, boolean mayGuess) throws IOException {
        boolean hasGuessed = false;
        Expectation trailing = null;
        Frame frame = reader.next();
        for (; frame.isPicture(); frame = reader.next()) {
            Expectation lastSwap = trailing != null ? trailing : frame.checksumsAt(0, profile);
            if (hasGuessed && frame.number > number - FRAMES_THAT_COUNT && !player.meets(lastSwap)) {
                return null;
            } else if (frame.number == number) {
                return frame;
            } else if (mayGuess && lastSwap != null && frame.number < number - FRAMES_DRAWN) {
                player.playWithoutDraws(frame);
                hasGuessed = true;
            } else {
                player.play(frame, frame.endCall());
            }
            trailing = frame.checksumsAt(frame.size(), profile);
        }
        throw TraceException.missing(name, "frame", number, frame.number);
    }

    @Override
    public void close() throws IOException {
        try (reader) {
            player.close();
        }
    }
}
