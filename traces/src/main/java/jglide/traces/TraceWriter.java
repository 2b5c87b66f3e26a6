package jglide.traces;

import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import jglide.traces.expect.Expectation;

/** Writes a trace of either kind from start to end. What came before a flush can be read even if nothing follows. */
public interface TraceWriter extends Closeable, Flushable {
    /** Appends a note. */
    void note(String text) throws IOException;

    /** Appends an expectation about the last call, or the last swap. */
    void expect(Expectation expectation) throws IOException;
}
