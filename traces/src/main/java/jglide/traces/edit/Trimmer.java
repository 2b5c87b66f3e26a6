package jglide.traces.edit;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import jglide.api.Board;
import jglide.api.Device;
import jglide.api.Display;
import jglide.api.Profile;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.CallWriter;
import jglide.traces.Invocation;
import jglide.traces.Player;
import jglide.traces.Selection;
import jglide.traces.TraceBuffer;
import jglide.traces.TraceCursor;
import jglide.traces.format.OutputFormat;
import jglide.traces.format.TraceSource;
import jglide.traces.play.BackendChoice;
import org.jspecify.annotations.Nullable;

/**
 * Cuts frames out of a trace, as a small trace that stands alone and gives the same frames.
 *
 * <p>It replays the trace and keeps the calls whose effect lasts. What the frames may or may not depend on, such as the
 * contents of buffers, is settled by trial: it stays only if the frames change without it.
 */
public final class Trimmer {
    /**
     * What was written.
     *
     * @param frames how many frames the new trace has
     * @param remarks what a user should know about it
     */
    public record Result(long frames, List<String> remarks) {}

    /** Calls after which an excerpt gives its frames, and the expectations that then fail. */
    private record Proof(Opening opening, BitSet broken) {}

    /** The most earlier calls that are kept only so that the other profile's expectations hold. */
    private static final int MOST_REHEARSED_CALLS = 50_000;

    private final TraceSource source;
    private final BackendChoice renderer;

    /** Trims a trace as a renderer draws it. */
    public Trimmer(TraceSource source, BackendChoice renderer) {
        this.source = source;
        this.renderer = renderer;
    }

    /**
     * Writes the selected frames, numbered from 0, to a stream. Only if that succeeds is the trace ended and the stream closed.
     *
     * @throws jglide.traces.TraceException if the trace is damaged, or ends before a range starts
     */
    public Result trim(Selection frames, OutputFormat format, OutputStream stream) throws IOException {
        try (CallReader reader = source.open();
                Device device = renderer.open(reader.board())) {
            CallWriter out = format.writer(stream, reader);
            Pass pass = new Pass(reader, device, out);
            for (Selection run : frames.runs()) {
                pass.copy(run);
            }
            out.close();
            String cutOff = reader.cutOff();
            if (cutOff != null) {
                pass.remarks.add(cutOff);
            }
            return new Result(pass.written, pass.remarks);
        }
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
        private final List<String> remarks = new ArrayList<>();
        private final TraceCursor cursor;
        private final Board board;
        private final Display display;
        private final Player player;
        private final ReplayedHistory history;
        private final CallWriter out;
        private boolean more;
        private long written;

        Pass(CallReader reader, Device device, CallWriter out) throws IOException {
            this.out = out;
            board = reader.board();
            display = device.display();
            player = renderer.player(device);
            history = new ReplayedHistory(device.glide(), player, board);
            cursor = new TraceCursor(reader);
            more = cursor.next();
        }

        void copy(Selection run) throws IOException {
            Prologue prologue = playUpTo(run.first());
            boolean mayRehearse = cursor.calls() <= MOST_REHEARSED_CALLS;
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
                if (written > 0) {
                    startAfresh();
                }
                if (prologue == null) {
                    excerpt.write(new BitSet(), new BitSet(), out);
                    written += excerpt.frames();
                } else {
                    write(prove(prologue, excerpt), excerpt, run, mayRehearse);
                }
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
                if (cursor.call() != null) {
                    history.play(cursor);
                }
            }
            return null;
        }

        private void write(@Nullable Proof proof, Excerpt excerpt, Selection run, boolean mayRehearse)
                throws IOException {
            if (proof == null) {
                remarks.add(
                        "frame " + run.first()
                                + " depends on earlier calls in a way that cannot be shortened, so the frames before it are kept too");
                copyFromStart(run.first() + excerpt.frames());
                return;
            }
            BitSet brokenUnderOther = excerpt.verifyOtherProfile(proof.opening);
            if (mayRehearse && !brokenUnderOther.isEmpty()) {
                Proof rehearsed = attempt(new DryRun(source, run.first()), excerpt);
                if (rehearsed != null
                        && excerpt.verifyOtherProfile(rehearsed.opening).isEmpty()) {
                    proof = rehearsed;
                    brokenUnderOther.clear();
                }
            }
            proof.opening.feed(out::write);
            TraceBuffer note = new TraceBuffer();
            note.addNote("frame " + run.first() + " of the trace that this was trimmed from starts here", 0);
            out.write(note);
            excerpt.write(proof.broken, brokenUnderOther, out);
            written += excerpt.frames();
            if (!proof.broken.isEmpty()) {
                remarks.add("expectations about counts that began in earlier frames are left out: "
                        + proof.broken.cardinality());
            }
            if (!brokenUnderOther.isEmpty()) {
                Profile other = renderer.underOtherProfile().profile();
                remarks.add("expectations that would not hold under " + other + " are left out for it: "
                        + brokenUnderOther.cardinality() + "; earlier pixels are kept as " + renderer + " drew them");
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
