package jglide.tools.debugger;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import jglide.api.Profile;
import jglide.traces.Invocation;
import jglide.voodoo.inspect.CardState;
import jglide.voodoo.inspect.ColorBuffer;
import jglide.voodoo.inspect.CoverageWatch;
import jglide.voodoo.inspect.Inspector;
import jglide.voodoo.inspect.Picture;
import jglide.voodoo.inspect.Triangle;
import jglide.voodoo.inspect.TriangleWatch;
import org.jspecify.annotations.Nullable;

/** One version of a trace, under one profile, that can be asked about any indexed call. For one thread at a time. */
public final class Replay {
    /** How many triangles of a {@link Moment} have their planes. */
    public static final int WITH_PLANES = 64;

    /** Within a long frame, a step back replays at most this many calls, but for once in that many steps. */
    private static final int CHECKPOINT_CALLS = 4096;

    final KeyFrames keys;

    private final Index index;
    private final Machine machine;
    private Machine.@Nullable Snapshot frameStart, checkpoint;

    Replay(Index index, Profile profile, Map<Long, Edit> edits, KeyFrames keys) {
        this.index = index;
        this.keys = keys;
        machine = new Machine(index.board(), profile, edits);
    }

    /** Returns the card after a call, to look at and not to draw with, until this replay is next used. */
    public Inspector after(long call) throws IOException {
        seek(index.frameAt(call), call + 1);
        return machine.card;
    }

    /** Returns a buffer after a call; for null, the one being drawn, or after a swap the one shown. */
    public Picture picture(long call, @Nullable ColorBuffer buffer) throws IOException {
        return after(call).picture(buffer != null ? buffer : machine.bufferOfInterest(index.frameAt(call)));
    }

    /** Returns a call as a list shows it. */
    public Step step(long call) throws IOException {
        return machine.step(index.frameAt(call), call);
    }

    /** Returns a call with what it drew and the state that it left. */
    public Moment moment(long call) throws IOException {
        Frame frame = index.frameAt(call);
        int afterLastDraw = frame.indexOf(call);
        while (afterLastDraw > 0 && frame.kind(afterLastDraw - 1) == Step.Kind.STATE) {
            afterLastDraw--;
        }
        seek(frame, frame.firstCall + afterLastDraw);
        CardState earlier = machine.card.state();
        machine.play(frame, call);
        List<Triangle> triangles = watchTriangles(frame, call, WITH_PLANES);
        Invocation made = machine.invocation(frame, call);
        return new Moment(
                machine.step(frame, call),
                made == null ? frame.source(frame.indexOf(call), index.board()) : Edit.spell(made, index.board()),
                List.copyOf(machine.complaints),
                machine.card.state(),
                earlier,
                made == null ? List.of() : Moment.corners(made, triangles),
                triangles);
    }

    /** Returns the triangles of a call's frame, up to and with that call. */
    public List<Triangle> wireframe(long call) throws IOException {
        return watchTriangles(rewind(index.frameAt(call)), call, 0);
    }

    /** Returns {@link CoverageWatch#overdraw} for a call's frame, up to and with that call. */
    public byte[] overdraw(long call) throws IOException {
        return watchCoverage(call, CoverageWatch::overdraw);
    }

    /** Returns {@link CoverageWatch#depthFailures} for a call's frame, up to and with that call. */
    public byte[] depthFailures(long call) throws IOException {
        return watchCoverage(call, CoverageWatch::depthFailures);
    }

    /** Returns a pixel's history in a buffer, by its role before the swap; for null, in the one that has the frame. */
    public PixelHistory history(int frame, int x, int y, @Nullable ColorBuffer buffer) throws IOException {
        return PixelHistory.record(machine, rewind(index.frame(frame)), x, y, buffer);
    }

    void close() throws IOException {
        machine.close();
        keys.close();
    }

    private List<Triangle> watchTriangles(Frame frame, long lastCall, int withPlanes) {
        try (TriangleWatch watch = machine.card.watchTriangles(withPlanes)) {
            machine.play(frame, lastCall + 1);
            return watch.triangles();
        }
    }

    private byte[] watchCoverage(long call, Function<CoverageWatch, byte[]> counts) throws IOException {
        Frame frame = rewind(index.frameAt(call));
        try (CoverageWatch watch = machine.card.watchCoverage()) {
            machine.play(frame, call + 1);
            return counts.apply(watch);
        }
    }

    private Frame rewind(Frame frame) throws IOException {
        seek(frame, frame.firstCall);
        return frame;
    }

    /** Brings the machine to where it has made so many calls, which is within a frame or at its end. */
    private void seek(Frame frame, long calls) throws IOException {
        restoreNearest(calls, frame);
        while (machine.calls < frame.firstCall) {
            Frame earlier = index.frameAt(machine.calls);
            if (machine.calls == earlier.firstCall) {
                keys.offer(earlier, machine);
            }
            machine.play(earlier, earlier.endCall());
        }
        if (machine.calls == frame.firstCall && (frameStart == null || frameStart.calls() != machine.calls)) {
            keys.offer(frame, machine);
            frameStart = machine.snapshot();
        }
        long round = calls - frame.indexOf(calls) % CHECKPOINT_CALLS;
        if (round > machine.calls) {
            machine.play(frame, round);
            checkpoint = machine.snapshot();
        }
        machine.play(frame, calls);
    }

    private void restoreNearest(long calls, Frame frame) throws IOException {
        long reached = machine.calls <= calls ? machine.calls : -1;
        Machine.Snapshot best = null;
        for (Machine.Snapshot held : Arrays.asList(frameStart, checkpoint)) {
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
            machine.restore(best);
        }
    }
}
