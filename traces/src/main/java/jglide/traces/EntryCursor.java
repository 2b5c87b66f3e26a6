package jglide.traces;

import java.io.IOException;
import jglide.traces.card.RegisterCursor;
import jglide.traces.expect.Expectation;
import org.jspecify.annotations.Nullable;

/** Steps through the entries of a trace of either kind. In a register trace, each access to the card counts as a call. */
public interface EntryCursor {
    /** Stands before a reader's first entry. */
    static EntryCursor of(TraceReader reader) {
        return switch (reader) {
            case CallReader calls -> new TraceCursor(calls);
            case RegisterReader writes -> new RegisterCursor(writes);
        };
    }

    /** Moves to the next entry, and returns whether there is one. */
    boolean next() throws IOException;

    /** Moves to the next call, and returns whether there is one. */
    default boolean nextCall() throws IOException {
        while (next()) {
            if (isCall()) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the entry is a call, and not a note or an expectation. */
    boolean isCall();

    /** Returns whether the entry is a swap. */
    boolean endsFrame();

    /** Returns a lasting copy of the entry, which must be a call. */
    Action action();

    /** Returns the entry's note, or null if it is none. */
    @Nullable
    String note();

    /** Returns the entry's expectation, or null if it is none. */
    @Nullable
    Expectation expectation();

    /** Returns how many frames have ended, up to and with this entry. */
    long frames();

    /** Returns how many calls have been made, up to and with this entry. */
    long calls();

    /** Returns the entry's frame. An expectation belongs to the call before it, and a note to the call after it. */
    long frame();

    /** Returns the number, from 0, of the call that the entry is or belongs to. */
    default long callNumber() {
        return note() != null ? calls() : calls() - 1;
    }

    /** Makes the entry's call, if it is one, on a player of the trace's kind. */
    void execute(TracePlayer player) throws IOException;

    /** Appends the entry to a trace of the same kind. */
    void copyTo(TraceWriter writer) throws IOException;
}
