package jglide.traces.edit;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import jglide.api.Board;
import jglide.api.Device;
import jglide.api.Display;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.CallWriter;
import jglide.traces.Invocation;
import jglide.traces.Player;
import jglide.traces.RegisterReader;
import jglide.traces.RegisterWriter;
import jglide.traces.Selection;
import jglide.traces.TraceBuffer;
import jglide.traces.TraceCursor;
import jglide.traces.TraceReader;
import jglide.traces.TraceWriter;
import jglide.traces.expect.Expectation;
import jglide.traces.format.OutputFormat;
import jglide.traces.format.TraceSource;
import jglide.traces.play.BackendChoice;
import org.jspecify.annotations.Nullable;

/**
 * Cuts frames out of a trace, as a small trace that stands alone and gives the same frames.
 *
 * <p>It replays the trace and keeps the calls whose effect lasts. What the frames may or may not depend on, such as the
 * contents of buffers, is settled by trial: it stays only if the frames change without it.
 *
 * <p>A trace with checksums is first skimmed: triangles are left out until just before the frames. The result is used if
 * the frames then match their checksums. If not, the trace is played again in full.
 */
public final class Trimmer {
    /**
     * What was written.
     *
     * @param frames how many frames the new trace has
     * @param remarks what a user should know about it
     */
    public record Result(long frames, List<String> remarks) {}

    /** An opening after which an excerpt gives the right frames, and the expectations that fail after it. */
    private record Proof(Opening opening, BitSet broken) {}

    /** Up to this many earlier calls, a trace is short: every draw is followed, and all may be kept as a {@link DryRun}. */
    private static final int SHORT_TRACE_CALLS = 50_000;

    /** The frames before a run that are always drawn: one for each colour buffer. */
    private static final int LEAD_IN = 2;

    private final TraceSource source;
    private final BackendChoice renderer;

    /** Trims a trace as a backend draws it. No scale changes a trace, so none is drawn. */
    public Trimmer(TraceSource source, BackendChoice renderer) {
        this.source = source;
        this.renderer = new BackendChoice(renderer.backend(), renderer.options().withScale(1));
    }

    /**
     * Writes the selected frames, numbered from 0, to a stream. Only if that succeeds is the trace ended and the stream closed.
     *
     * @throws jglide.traces.TraceException if the trace is damaged, or ends before a range starts
     */
    public Result trim(Selection frames, OutputFormat format, OutputStream stream) throws IOException {
        try (TraceReader reader = source.read()) {
            TraceWriter out = format.writer(stream, reader);
            Result result = switch (reader) {
                case CallReader calls -> trim(calls, frames, (CallWriter) out);
                case RegisterReader writes ->
                    RegisterTrimmer.trim(source, writes, renderer, frames, (RegisterWriter) out);
            };
            out.close();

            return result;
        }
    }

    private Result trim(CallReader reader, Selection frames, CallWriter out) throws IOException {
        Deque<Selection> runs = new ArrayDeque<>(frames.runs());
        Result result = copy(reader, runs, true, new Result(0, new ArrayList<>()), out);
        if (runs.isEmpty()) {
            return result;
        }
        try (CallReader again = source.open()) {
            return copy(again, runs, false, result, out);
        }
    }

    /** Writes runs and takes them off the queue, until one is left for which skimming is not enough. */
    private Result copy(CallReader reader, Deque<Selection> runs, boolean maySkim, Result before, CallWriter out)
            throws IOException {
        try (Device device = renderer.open(reader.board())) {
            Pass pass = new Pass(reader, device, maySkim, before, out);
            while (!runs.isEmpty() && pass.copy(runs.getFirst())) {
                runs.removeFirst();
            }
            if (runs.isEmpty() && reader.cutOff() != null) {
                pass.remarks.add(reader.cutOff());
            }
            return new Result(pass.written, pass.remarks);
        }
    }

    static String startOf(long frame) {
        return "frame " + frame + " of the trace that this was trimmed from starts here";
    }

    static String leftOutUnderOther(BackendChoice backend, long count) {
        return "expectations that would not hold under " + backend.profile().other() + " are left out for it: " + count
                + "; earlier pixels are kept as " + backend + " drew them";
    }

    /** Returns the least prologue that gives an excerpt's frames, or null if not even the fullest does. */
    private static @Nullable Proof prove(Prologue prologue, Excerpt excerpt) throws IOException {
        Proof best = attempt(prologue.calls(Set.of(), 0), excerpt);
        if (best != null) {
            return best;
        }
        Set<Prologue.Part> parts = EnumSet.allOf(Prologue.Part.class);
        int draws = 0;
        while ((best = attempt(prologue.calls(parts, draws), excerpt)) == null) {
            if (draws == prologue.draws()) {
                return null;
            }
            draws = Math.min(prologue.draws(), 2 * draws + 1);
        }
        for (Prologue.Part part : Prologue.Part.values()) {
            parts.remove(part);
            Proof smaller = attempt(prologue.calls(parts, draws), excerpt);
            if (smaller == null) {
                parts.add(part);
            } else {
                best = smaller;
            }
        }
        return best;
    }

    private static @Nullable Proof attempt(TraceBuffer prologue, Excerpt excerpt) throws IOException {
        return attempt(sink -> sink.accept(prologue), excerpt);
    }

    private static @Nullable Proof attempt(Opening opening, Excerpt excerpt) throws IOException {
        BitSet broken = excerpt.verify(opening);
        return broken == null ? null : new Proof(opening, broken);
    }

    /** One reading of the trace. */
    private final class Pass {
        private final List<String> remarks;
        private final TraceCursor cursor;
        private final Board board;
        private final Display display;
        private final Player player;
        private final ReplayedHistory history;
        private final CallWriter out;
        private final boolean maySkim;
        private boolean more, hasChecksums, skimmed;
        private long written;

        Pass(CallReader reader, Device device, boolean maySkim, Result before, CallWriter out) throws IOException {
            this.out = out;
            this.maySkim = maySkim;
            written = before.frames;
            remarks = before.remarks;
            board = reader.board();
            display = device.display();
            player = renderer.player(device);
            history = new ReplayedHistory(device.glide(), player, board);
            cursor = new TraceCursor(reader);
            more = cursor.next();
        }

        /** Returns false, having written nothing, if the run needs triangles that were skimmed over. */
        boolean copy(Selection run) throws IOException {
            Prologue prologue = playUpTo(run.first());
            boolean mayDryRun = cursor.calls() <= SHORT_TRACE_CALLS;
            try (Excerpt excerpt = new Excerpt(renderer, board)) {
                for (; more && (cursor.call() == null || cursor.frame() <= run.last()); more = cursor.next()) {
                    Invocation made = cursor.call() == null ? null : history.play(cursor);
                    if (made != null && prologue != null) {
                        prologue.precede(made);
                    }
                    if (run.contains(cursor.frame())) {
                        excerpt.add(cursor, player);
                    }
                }
                run.requireWithin(source.name(), "frame", cursor.frames());
                if (skimmed && !excerpt.meetsItsChecksums()) {
                    return false;
                }
                Proof proof = prologue == null ? null : prove(prologue, excerpt);
                if (skimmed && proof == null) {
                    return false;
                }
                if (written > 0) {
                    startAfresh();
                }
                if (prologue == null) {
                    excerpt.write(new BitSet(), new BitSet(), out);
                    written += excerpt.frames();
                } else {
                    write(proof, excerpt, run, mayDryRun);
                }
                return true;
            }
        }

        /** Plays up to the swap before a frame. Returns null if nothing comes before it, or the trace ends first. */
        private @Nullable Prologue playUpTo(long frame) throws IOException {
            for (; more && frame > 0; more = cursor.next()) {
                if (cursor.call() == Call.grBufferSwap && cursor.frames() == frame) {
                    short[] shown = new short[display.width() * display.height()];
                    display.readColor(shown);
                    history.play(cursor);
                    more = cursor.next();
                    return new Prologue(history.now(), display, shown);
                }
                Call call = cursor.call();
                if (call == null) {
                    Expectation expectation = cursor.expectation();
                    hasChecksums |= expectation != null && expectation.identifiesFrame(renderer.profile());
                } else if (!call.draws() || cursor.frames() >= frame - LEAD_IN) {
                    history.play(cursor);
                } else if (maySkim && hasChecksums) {
                    skimmed = true;
                } else if (cursor.calls() <= SHORT_TRACE_CALLS) {
                    history.play(cursor);
                } else {
                    // Following a draw costs more than drawing it, and the registers that old draws set are seldom read
                    // again.
                    cursor.execute(player);
                }
            }
            return null;
        }

        private void write(@Nullable Proof proof, Excerpt excerpt, Selection run, boolean mayDryRun)
                throws IOException {
            if (proof == null) {
                remarks.add(
                        "frame " + run.first()
                                + " depends on earlier calls in a way that cannot be shortened, so the frames before it are kept too");
                copyFromStart(run.first() + excerpt.frames());
                return;
            }
            BitSet brokenUnderOther = excerpt.verifyOtherProfile(proof.opening);
            if (mayDryRun && !brokenUnderOther.isEmpty()) {
                Proof dryRun = attempt(new DryRun(source, run.first()), excerpt);
                if (dryRun != null && excerpt.verifyOtherProfile(dryRun.opening).isEmpty()) {
                    proof = dryRun;
                    brokenUnderOther.clear();
                }
            }
            proof.opening.feed(out::write);
            out.note(startOf(run.first()));
            excerpt.write(proof.broken, brokenUnderOther, out);
            written += excerpt.frames();
            if (!proof.broken.isEmpty()) {
                remarks.add("expectations about counts that began in earlier frames are left out: "
                        + proof.broken.cardinality());
            }
            if (!brokenUnderOther.isEmpty()) {
                remarks.add(leftOutUnderOther(renderer, brokenUnderOther.cardinality()));
            }
        }

        private void copyFromStart(long frames) throws IOException {
            try (CallReader reader = source.open()) {
                TraceCursor again = new TraceCursor(reader);
                while (again.next() && (again.call() == null || again.frame() < frames)) {
                    again.copyTo(out);
                }
            }
            written += frames;
        }

        private void startAfresh() throws IOException {
            TraceBuffer calls = new TraceBuffer();
            Invocation.of(Call.grGlideShutdown).appendTo(calls);
            out.write(calls);
        }
    }
}
