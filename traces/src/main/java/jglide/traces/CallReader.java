package jglide.traces;

import java.io.IOException;

/** Reads a trace of Glide calls from start to end. */
public non-sealed interface CallReader extends TraceReader {
    /**
     * Appends the next entry, or a few, to a buffer. Returns false at the end of the trace.
     *
     * @throws TraceException if the trace is damaged or passes a limit; the buffer is then of no more use
     */
    boolean read(TraceBuffer into) throws IOException;

    /** Reads the rest of the trace into memory. */
    default TraceBuffer readAll() throws IOException {
        TraceBuffer entries = new TraceBuffer();
        while (read(entries)) {}
        return entries;
    }
}
