package jglide.traces;

import jglide.traces.expect.Measure;

/**
 * A value that is not as a trace expects.
 *
 * @param frame the frame, from 0, that the call belongs to
 * @param line the line of the expectation
 * @param call the call that gave the value
 * @param measure which value it is
 * @param expected the value in the trace
 * @param actual the value that the backend gave
 */
public record Mismatch(long frame, long line, Call call, Measure measure, int expected, int actual) {
    /** Names the frame and both values. */
    public String describe() {
        String subject = call == Call.grBufferSwap ? measure.toString() : measure + " of " + call;
        return "frame " + frame + ": " + subject + " is " + measure.format(call, actual) + ", expected "
                + measure.format(call, expected);
    }
}
