package jglide.tools.debugger;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import jglide.api.Display;
import jglide.api.Profile;
import jglide.traces.TraceException;

/** Answers one question by playing a trace from its start, with no index. */
public final class SinglePass {
    /** Takes a picture. */
    public interface Viewer {
        /** Looks at the display, which is of use only until this returns. */
        void show(Display display) throws IOException;
    }

    private SinglePass() {}

    /** Returns a pixel's history in a frame. The calls after the last swap are a frame if they draw. */
    public static PixelHistory history(Source trace, Profile profile, int number, int x, int y) throws IOException {
        try (FrameReader reader = new FrameReader(trace);
                FramePlayer player = new FramePlayer(reader.board(), profile, Map.of())) {
            int frames = 0;
            for (Frame frame; (frame = reader.next()) != null && isPicture(frame); frames++) {
                if (frame.number == number) {
                    return PixelHistory.record(player, frame, x, y, null);
                }
                player.play(frame, frame.endCall());
            }
            throw TraceException.missing(trace.name(), "frame", number, frames);
        }
    }

    /** Shows the buffer being drawn after a call, or after a swap the one shown. */
    public static void picture(Source trace, Profile profile, long call, Viewer viewer) throws IOException {
        try (FrameReader reader = new FrameReader(trace);
                FramePlayer player = new FramePlayer(reader.board(), profile, Map.of())) {
            for (Frame frame; (frame = reader.next()) != null; player.play(frame, frame.endCall())) {
                if (call >= frame.firstCall && call < frame.endCall()) {
                    player.play(frame, call + 1);
                    player.card.show(player.bufferOfInterest(frame), display -> show(viewer, display));
                    return;
                }
            }
            throw TraceException.missing(trace.name(), "call", call, player.calls);
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private static void show(Viewer viewer, Display display) {
        try {
            viewer.show(display);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isPicture(Frame frame) {
        return frame.isShown()
                || IntStream.range(0, frame.size()).anyMatch(index -> frame.kind(index) != ListedCall.Kind.STATE);
    }
}
