package jglide.tools.debugger;

import java.io.IOException;
import java.util.List;
import jglide.api.Board;
import jglide.traces.Invocation;
import org.jspecify.annotations.Nullable;

/** The calls up to a swap or the end of the trace. There is at least one, and indices count from the first. */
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

    abstract ListedCall.Kind kind(int index);

    abstract String text(int index);

    abstract List<String> notes(int index);

    /** Returns null in a register stream. */
    abstract @Nullable Invocation invocation(int index);

    /** Returns the call in full: a line of a text trace, or a list of writes. */
    abstract String source(int index, Board board) throws IOException;

    abstract void play(int index, FramePlayer player);

    /** Does what is left of a call that is switched off. */
    abstract void skip(int index, FramePlayer player);

    abstract byte[] pack(Board board) throws IOException;

    final long endCall() {
        return firstCall + size();
    }

    final int indexOf(long call) {
        return (int) (call - firstCall);
    }

    final boolean isShown() {
        return kind(size() - 1) == ListedCall.Kind.SWAP;
    }

    /** Describes a call, or what an edit has put in its place. */
    final ListedCall step(int index, @Nullable Edit edit) {
        Invocation replacement = edit == null ? null : edit.replacement();
        String text = replacement == null ? text(index) : replacement.toString();
        return new ListedCall(
                firstCall + index,
                kind(index),
                text.length() > MAX_TEXT ? text.substring(0, MAX_TEXT) + "…" : text,
                notes(index));
    }
}
