package jglide.traces;

/**
 * A place in a trace, as the numbers of frames, calls and entries before it.
 *
 * @param frame the frames that have ended
 * @param call the calls made
 * @param entry the calls, notes and expectations
 */
public record TracePosition(long frame, long call, long entry) {
    /** The start of a trace. */
    public static final TracePosition START = new TracePosition(0, 0, 0);
}
