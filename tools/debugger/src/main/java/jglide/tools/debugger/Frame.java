package jglide.tools.debugger;

import java.io.IOException;
import java.util.List;
import java.util.NavigableMap;
import java.util.stream.IntStream;
import jglide.api.Board;
import jglide.api.Profile;
import jglide.traces.Invocation;
import jglide.traces.TraceWriter;
import jglide.traces.expect.Expectation;
import org.jspecify.annotations.Nullable;

/** The calls up to a swap or the end of the trace. Indices count from the frame's first call. */
abstract sealed class Frame permits CallFrame, RegisterFrame {
    /** Keeps a frame within a 512 MB heap, and its list within what a browser can scroll. */
    static final int MAX_CALLS = 750_000;

    private static final int MAX_TEXT = 600;

    final int number;
    final long firstCall;

    Frame(int number, long firstCall) {
        this.number = number;
        this.firstCall = firstCall;
    }

    abstract int size();

    abstract CallKind kind(int index);

    abstract String text(int index);

    abstract List<String> notes(int index);

    /** Returns null in a register trace. */
    abstract @Nullable Invocation invocation(int index);

    /** Returns the last writes of a register trace's step, one to a line; else nothing. */
    abstract String writes(int index);

    /** Returns the triangles that a draw submits. */
    abstract long triangles(int index);

    /** Returns whether a call that draws may have another state than the call before it left. */
    abstract boolean mayHaveNewState(int index);

    abstract void play(int index, FramePlayer player);

    /** Does what is left of a call that is switched off. */
    abstract void skip(int index, FramePlayer player);

    /** Returns it as the index stores it. */
    abstract byte[] pack(Board board) throws IOException;

    /** Writes it with its edits. Expectations after the trace's first edit may no longer hold, and are left out. */
    abstract void save(TraceWriter writer, NavigableMap<Long, Edit> edits) throws IOException;

    /** Returns the checksums of a frame that stand before a call, or after the last, in a trace of calls; else null. */
    @Nullable
    Expectation checksumsAt(int index, Profile profile) {
        return null;
    }

    /** Returns how many accesses come before it in a register trace; else 0. */
    long firstWrite() {
        return 0;
    }

    /** A writer that is closed with all of a trace still in hand compresses it at zstd's slowest level. */
    static void keepQuick(TraceWriter writer) throws IOException {
        writer.flush();
    }

    /** Returns whether it draws or swaps. */
    final boolean isPicture() {
        return IntStream.range(0, size()).anyMatch(index -> kind(index) != CallKind.STATE);
    }

    final long endCall() {
        return firstCall + size();
    }

    final int indexOf(long call) {
        return (int) (call - firstCall);
    }

    /** Returns whether it ends in a swap. */
    final boolean isShown() {
        return kind(size() - 1) == CallKind.SWAP;
    }

    /** Describes a call, or what an edit has put in its place. */
    final ListedCall list(int index, @Nullable Edit edit) {
        Invocation replacement = edit == null ? null : edit.replacement();
        String text = replacement == null ? text(index) : replacement.toString();
        return new ListedCall(
                firstCall + index,
                kind(index),
                text.length() > MAX_TEXT ? text.substring(0, MAX_TEXT) + "…" : text,
                notes(index));
    }
}
