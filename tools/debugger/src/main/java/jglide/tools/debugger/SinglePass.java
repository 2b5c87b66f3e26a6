package jglide.tools.debugger;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import jglide.api.DeviceOptions;
import jglide.api.Display;
import jglide.api.Profile;
import jglide.traces.TraceException;

/** Answers one question by playing a trace from its start, with no index. */
public final class SinglePass {
    /** Takes a picture. */
    public interface Viewer {
        /** Looks at the display, which changes once this returns. */
        void show(Display display) throws IOException;
    }

    private SinglePass() {}

    /** Returns a pixel's history in a frame. The calls after the last swap are a frame if they draw. */
    public static PixelHistory history(Source trace, Profile profile, int number, int x, int y) throws IOException {
        try (FrameReader reader = new FrameReader(trace);
                FramePlayer fast = fastPlayer(reader, profile);
                FramePlayer watched = new FramePlayer(reader.board(), profile, Map.of())) {
            Frame frame = reader.next();
            for (; isPicture(frame); frame = reader.next()) {
                if (frame.number == number) {
                    watched.restore(fast.snapshot());
                    return PixelHistory.record(watched, frame, x, y, null);
                }
                fast.play(frame, frame.endCall());
            }
            throw TraceException.missing(trace.name(), "frame", number, frame.number);
        }
    }

    /** Shows the buffer that was last drawn to after a call, or after a swap the one shown. */
    public static void picture(Source trace, Profile profile, long call, Viewer viewer) throws IOException {
        try (FrameReader reader = new FrameReader(trace);
                FramePlayer player = fastPlayer(reader, profile)) {
            for (Frame frame = reader.next(); frame.size() > 0; frame = reader.next()) {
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

    /** Gives the figures of each frame in turn. The calls after the last swap are a frame if they draw. */
    public static void figures(Source trace, Profile profile, Consumer<FrameFigures> receiver) throws IOException {
        try (FrameReader reader = new FrameReader(trace);
                FramePlayer player = fastPlayer(reader, profile)) {
            for (Frame frame = reader.next(); isPicture(frame); frame = reader.next()) {
                receiver.accept(FrameCensus.take(player, frame).figures());
            }
        }
    }

    /** Returns a player that draws on all cores, and so cannot be watched. */
    private static FramePlayer fastPlayer(FrameReader reader, Profile profile) {
        return new FramePlayer(
                DeviceOptions.defaults().withBoard(reader.board()).withProfile(profile), Map.of());
    }

    private static void show(Viewer viewer, Display display) {
        try {
            viewer.show(display);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isPicture(Frame frame) {
        return IntStream.range(0, frame.size()).anyMatch(index -> frame.kind(index) != CallKind.STATE);
    }
}
