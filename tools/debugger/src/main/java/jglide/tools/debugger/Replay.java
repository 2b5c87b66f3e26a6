package jglide.tools.debugger;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import jglide.api.Profile;
import jglide.tools.image.MatchRules;
import jglide.traces.Invocation;
import jglide.voodoo.inspect.CardState;
import jglide.voodoo.inspect.ChipTriangle;
import jglide.voodoo.inspect.ColorBuffer;
import jglide.voodoo.inspect.CoverageWatch;
import jglide.voodoo.inspect.Inspector;
import jglide.voodoo.inspect.Picture;
import jglide.voodoo.inspect.TriangleWatch;
import org.jspecify.annotations.Nullable;

/** One version of a trace, under one profile, that can be asked about any indexed call. For one thread at a time. */
public final class Replay {
    /** How many triangles of a {@link CallDetails} have their planes. */
    public static final int WITH_PLANES = 64;

    /** A long frame gets a snapshot after each so many calls, so that most steps back replay no more. */
    private static final int CHECKPOINT_CALLS = 4096;

    final KeyFrames keys;

    private final TraceIndex index;
    private final FramePlayer player;
    private FramePlayer.@Nullable Snapshot frameStart, checkpoint;

    Replay(TraceIndex index, Profile profile, Map<Long, Edit> edits, KeyFrames keys) {
        this.index = index;
        this.keys = keys;
        player = new FramePlayer(index.board(), profile, edits);
    }

    /** Returns the card after a call. It must not be drawn with, and it changes when this replay is next used. */
    public Inspector after(long call) throws IOException {
        seek(index.frameAt(call), call + 1);
        return player.inspector;
    }

    /** Returns a buffer after a call; for null, the one last drawn to, or after a swap the one shown. */
    public Picture picture(long call, @Nullable ColorBuffer buffer) throws IOException {
        return after(call).picture(buffer != null ? buffer : player.bufferOfInterest(index.frameAt(call)));
    }

    /** Returns a call as a list shows it. */
    public ListedCall list(long call) throws IOException {
        return player.list(index.frameAt(call), call);
    }

    /** Returns a call with what it drew and the state that it left. */
    public CallDetails details(long call) throws IOException {
        Frame frame = index.frameAt(call);
        int afterLastDraw = frame.indexOf(call);
        while (afterLastDraw > 0 && frame.kind(afterLastDraw - 1) == CallKind.STATE) {
            afterLastDraw--;
        }
        seek(frame, frame.firstCall + afterLastDraw);
        CardState earlier = player.inspector.state();
        player.play(frame, call);
        player.inspector.takeWork();
        List<ChipTriangle> triangles = watchTriangles(frame, call, WITH_PLANES);
        Invocation made = player.invocation(frame, call);
        return new CallDetails(
                player.list(frame, call),
                frame.writes(frame.indexOf(call)),
                List.copyOf(player.complaints),
                player.inspector.state(),
                earlier,
                made == null ? List.of() : CallDetails.corners(made, triangles),
                triangles,
                player.inspector.takeWork(),
                player.inspector.activeBuffer());
    }

    /** Returns a frame's calls in batches. */
    public FrameOutline outline(int frame) throws IOException {
        return FrameOutline.take(player, rewind(index.frame(frame)));
    }

    /** Returns the triangles of some calls of one frame, the last included. */
    public List<ChipTriangle> triangles(long firstCall, long lastCall) throws IOException {
        Frame frame = index.frameAt(lastCall);
        seek(frame, Math.clamp(firstCall, frame.firstCall, lastCall));
        return watchTriangles(frame, lastCall, 0);
    }

    /** Returns {@link CoverageWatch#overdraw} for a frame up to and with a call, in a buffer by its role before the swap. */
    public char[] overdraw(long call, ColorBuffer buffer) throws IOException {
        return watchCoverage(call, buffer, CoverageWatch::overdraw);
    }

    /** Returns {@link CoverageWatch#depthFailures} for a frame up to and with a call, in a buffer by its role before the swap. */
    public char[] depthFailures(long call, ColorBuffer buffer) throws IOException {
        return watchCoverage(call, buffer, CoverageWatch::depthFailures);
    }

    /** Returns a pixel's history in a buffer, by its role before the swap; for null, in the one that has the frame. */
    public PixelHistory history(int frame, int x, int y, @Nullable ColorBuffer buffer) throws IOException {
        return PixelHistory.record(player, rewind(index.frame(frame)), x, y, buffer);
    }

    /**
     * Tries common faults on the draws that cover a pixel, and returns the one that brings the frame nearest to a
     * screenshot. Returns null if none fits, and for a register trace.
     *
     * @param expected the screenshot at the frame's size
     */
    public @Nullable LikelyFault likelyFault(PixelHistory history, BufferedImage expected, MatchRules rules)
            throws IOException {
        if (index.isStream()) {
            return null;
        }
        FrameOutline outline = outline(history.frame());
        return new FaultSearch(player, rewind(index.frame(history.frame())), outline, history, expected, rules)
                .find(index.board().tmus());
    }

    void close() throws IOException {
        player.close();
        keys.close();
    }

    private List<ChipTriangle> watchTriangles(Frame frame, long lastCall, int withPlanes) {
        try (TriangleWatch watch = player.inspector.watchTriangles(withPlanes)) {
            player.play(frame, lastCall + 1);
            return watch.triangles();
        }
    }

    private char[] watchCoverage(long call, ColorBuffer buffer, Function<CoverageWatch, char[]> counts)
            throws IOException {
        Frame frame = rewind(index.frameAt(call));
        try (CoverageWatch watch = player.inspector.watchCoverage(buffer)) {
            player.play(frame, call + 1);
            return counts.apply(watch);
        }
    }

    private Frame rewind(Frame frame) throws IOException {
        seek(frame, frame.firstCall);
        return frame;
    }

    /** Brings the player to where it has made so many calls, which is within a frame or at its end. */
    private void seek(Frame frame, long calls) throws IOException {
        restoreNearest(calls, frame);
        while (player.calls < frame.firstCall) {
            Frame earlier = index.frameAt(player.calls);
            if (player.calls == earlier.firstCall) {
                keys.offer(player, index.effortBefore(earlier.number));
            }
            player.play(earlier, earlier.endCall());
        }
        if (player.calls == frame.firstCall && (frameStart == null || frameStart.calls() != player.calls)) {
            keys.offer(player, index.effortBefore(frame.number));
            frameStart = player.snapshot();
        }
        long round = calls - frame.indexOf(calls) % CHECKPOINT_CALLS;
        if (round > player.calls) {
            player.play(frame, round);
            checkpoint = player.snapshot();
        }
        player.play(frame, calls);
    }

    private void restoreNearest(long calls, Frame frame) throws IOException {
        long reached = player.calls <= calls ? player.calls : -1;
        FramePlayer.Snapshot best = null;
        for (FramePlayer.Snapshot held : Arrays.asList(frameStart, checkpoint)) {
            if (held != null && held.calls() > reached && held.calls() <= calls) {
                best = held;
                reached = held.calls();
            }
        }
        KeyFrames.Key key = keys.latest(frame.firstCall);
        if (key != null && key.calls() > reached) {
            best = key.load();
        }
        if (best != null) {
            player.restore(best);
        }
    }
}
