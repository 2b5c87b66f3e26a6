package jglide.traces.inspect;

import jglide.traces.Invocation;
import jglide.traces.TraceCursor;

/**
 * A call and its place in a trace.
 *
 * @param frame its frame, from 0
 * @param number its number among all calls, from 0
 * @param invocation the call
 */
public record NumberedCall(long frame, long number, Invocation invocation) {
    static NumberedCall at(TraceCursor cursor) {
        return new NumberedCall(cursor.frame(), cursor.callNumber(), cursor.invocation());
    }

    /** Returns its line in a {@link Dump}. */
    @Override
    public String toString() {
        return number + " " + invocation;
    }
}
