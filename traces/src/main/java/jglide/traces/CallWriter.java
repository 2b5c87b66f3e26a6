package jglide.traces;

import java.io.Closeable;
import java.io.IOException;

/** Writes a trace of Glide calls from start to end. */
public interface CallWriter extends Closeable {
    /** Appends one entry of a buffer. */
    void write(TraceBuffer entries, int entry) throws IOException;

    /** Appends all the entries of a buffer. */
    default void write(TraceBuffer entries) throws IOException {
        for (int entry = 0; entry < entries.size(); entry++) {
            write(entries, entry);
        }
    }
}
