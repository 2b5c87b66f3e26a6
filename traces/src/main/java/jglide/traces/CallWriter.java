package jglide.traces;

import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;

/** Writes a trace of Glide calls from start to end. What came before a flush can be read even if nothing follows. */
public interface CallWriter extends Closeable, Flushable {
    /** Appends one entry of a buffer. */
    void write(TraceBuffer entries, int entry) throws IOException;

    /** Appends all the entries of a buffer. */
    default void write(TraceBuffer entries) throws IOException {
        for (int entry = 0; entry < entries.size(); entry++) {
            write(entries, entry);
        }
    }
}
