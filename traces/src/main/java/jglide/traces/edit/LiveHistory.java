package jglide.traces.edit;

import java.util.EnumSet;
import jglide.api.Board;
import jglide.api.Display;
import jglide.api.Glide;
import jglide.traces.Call;
import jglide.traces.Invocation;
import jglide.traces.TraceBuffer;

/**
 * Follows a running program, so that a trace can start after any frame. It holds no more than the board does: the
 * textures, the tables and the states.
 */
public final class LiveHistory {
    private final History history;
    private final Display display;

    /** What was shown before the latest swap, and so is now the back buffer. */
    private short[] back = {};

    /** The entry of the latest triangle that was drawn and has not been followed yet, or -1. */
    private int triangle = -1;

    /** Follows the calls made on a backend, which is asked how many triangles it has drawn. */
    public LiveHistory(Glide backend, Display display, Board board) {
        history = new History(backend, board);
        this.display = display.unscaled();
    }

    /** Takes note of the last entry of a buffer: a call that the backend has just carried out with this result. */
    public void follow(TraceBuffer calls, Call call, int result) {
        int entry = calls.size() - 1;
        if (call == Call.grDrawTriangle) {
            // Of a run of triangles, only the last that is drawn leaves anything in the registers.
            triangle = history.countsNewTriangle() ? entry : triangle;
            return;
        }
        release(calls);
        if (call.draws()) {
            history.drew(Invocation.copyOf(calls, entry), history.countsNewTriangle());
        } else {
            history.follow(Invocation.copyOf(calls, entry), result);
        }
    }

    /** Must be called before the buffer is cleared. */
    public void release(TraceBuffer calls) {
        if (triangle >= 0) {
            history.drew(Invocation.copyOf(calls, triangle), true);
            triangle = -1;
        }
    }

    /** Must be called just before each swap. */
    public void beforeSwap() {
        if (back.length != display.width() * display.height()) {
            back = new short[display.width() * display.height()];
        }
        display.readColor(back);
    }

    /** Returns the calls that take a new board to where this one is, just after a swap. */
    public TraceBuffer prologue() {
        History.Moment now = history.now();
        Prologue prologue = new Prologue(now, display, back);
        now.slots().keySet().forEach(slot -> prologue.precede(Invocation.of(Call.grGlideSetState, slot)));
        return prologue.calls(EnumSet.allOf(Prologue.Part.class), prologue.draws());
    }
}
