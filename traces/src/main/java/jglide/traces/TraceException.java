package jglide.traces;

import java.io.IOException;

/** A trace cannot be used. The message names the file, the place and the cause, in one line fit for a user. */
public final class TraceException extends IOException {
    private static final long serialVersionUID = 1;

    /** Reports a fault of the whole trace. */
    public TraceException(String trace, String cause) {
        super(trace + ": " + cause);
    }

    /** Reports a fault on a line. */
    public TraceException(String trace, long line, String cause) {
        this(trace + ":" + line, cause);
    }

    /** Reports that a frame or a call, as the noun says, lies past the end of a trace that has so many of them. */
    public static TraceException missing(String trace, String noun, long number, long count) {
        String extent = "it has " + count + " " + noun + (count == 1 ? "" : "s") + ", counted from 0";
        return new TraceException(trace, "there is no " + noun + " " + number + ": " + extent);
    }
}
