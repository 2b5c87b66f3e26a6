package jglide.traces.validate;

import jglide.traces.Call;

/**
 * The first misuse of its kind.
 *
 * @param misuse the kind
 * @param callNumber the number of the call, counting from 0 those that a trace would hold
 * @param call the call
 * @param detail what is wrong, in words
 */
public record Finding(Misuse misuse, long callNumber, Call call, String detail) {
    /** Names the call and what is wrong with it. */
    public String describe() {
        return "call " + callNumber + " (" + call + "): " + detail;
    }
}
