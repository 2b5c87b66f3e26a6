package jglide.tools.debugger;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import jglide.api.Display;
import jglide.api.Profile;
import jglide.traces.TraceException;
import org.jspecify.annotations.Nullable;

/** Answers one question by playing a trace from its start. The calls after the last swap are a frame if they draw. */
public final class SinglePass {
    /** Takes a picture. */
    public interface Viewer {
        /** Looks at the display, which changes once this returns. */
        void show(Display display) throws IOException;
    }

    private SinglePass() {}

    /** Returns a pixel's history in a frame. It may open the trace twice. */
    public static PixelHistory history(Source trace, Profile profile, int frame, int x, int y) throws IOException {
        PixelHistory quick = history(trace, profile, frame, x, y, true);
        return quick != null ? quick : Objects.requireNonNull(history(trace, profile, frame, x, y, false));
    }

    /** Shows the buffer that was last drawn to after a call, or after a swap the one shown. */
    public static void picture(Source trace, Profile profile, long call, Viewer viewer) throws IOException {
        try (FastForward pass = new FastForward(trace, profile)) {
            FramePlayer player = pass.player;
            for (Frame frame = pass.reader.next(); frame.size() > 0; frame = pass.reader.next()) {
                player.play(frame, Math.min(frame.endCall() - 1, call) + 1);
                if (call >= frame.firstCall && call < frame.endCall()) {
                    player.inspector.show(player.bufferOfInterest(frame), display -> show(viewer, display));
                    return;
                }
            }
            throw TraceException.missing(trace.name(), "call", call, player.calls);
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    /** Gives the figures of each frame in turn. */
    public static void figures(Source trace, Profile profile, Consumer<FrameFigures> receiver) throws IOException {
        try (FastForward pass = new FastForward(trace, profile)) {
            for (Frame frame = pass.reader.next(); frame.isPicture(); frame = pass.reader.next()) {
                receiver.accept(FrameCensus.take(pass.player, frame).figures());
            }
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private static @Nullable PixelHistory history(
            Source trace, Profile profile, int number, int x, int y, boolean mayGuess) throws IOException {
        try (FastForward pass = new FastForward(trace, profile)) {
            Frame frame = pass.playUpTo(number, mayGuess);
            if (frame == null) {
                return null;
            }
            try (FramePlayer watched = new FramePlayer(pass.reader.board(), profile, Map.of())) {
                watched.restore(pass.player.snapshot());
                return PixelHistory.record(watched, frame, x, y, null);
            }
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
}
