package jglide.traces;

import java.io.IOException;
import jglide.traces.expect.Expectation;

/** Writes a trace of Glide calls from start to end. */
public interface CallWriter extends TraceWriter {
    /** Appends one entry of a buffer. */
    void write(TraceBuffer entries, int entry) throws IOException;

    /** Appends all the entries of a buffer. */
    default void write(TraceBuffer entries) throws IOException {
        for (int entry = 0; entry < entries.size(); entry++) {
            write(entries, entry);
        }
    }

    @Override
    default void note(String text) throws IOException {
        TraceBuffer entry = new TraceBuffer();
        entry.addNote(text, 0);
        write(entry);
    }

    @Override
    default void expect(Expectation expectation) throws IOException {
        TraceBuffer entry = new TraceBuffer();
        entry.addExpectation(expectation, 0);
        write(entry);
    }
}
