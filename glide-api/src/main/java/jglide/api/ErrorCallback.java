package jglide.api;

/** Hears of bad arguments and calls out of order. */
@FunctionalInterface
public interface ErrorCallback {
    /**
     * Reports one error, on the thread of the call that caused it.
     *
     * @param message the call's name and the cause
     * @param fatal whether the call was dropped; otherwise it went on with a substitute
     */
    void error(String message, boolean fatal);
}
