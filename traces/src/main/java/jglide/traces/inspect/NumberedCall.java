package jglide.traces.inspect;

import jglide.traces.Action;
import jglide.traces.EntryCursor;

/**
 * A call and its place in a trace.
 *
 * @param frame its frame, from 0
 * @param number its number among all calls, from 0
 * @param action the call, or the access to the card
 */
public record NumberedCall(long frame, long number, Action action) {
    static NumberedCall at(EntryCursor cursor) {
        return new NumberedCall(cursor.frame(), cursor.callNumber(), cursor.action());
    }

    /** Returns its line in a {@link Dump}. */
    @Override
    public String toString() {
        return number + " " + action;
    }
}
