package jglide.traces.format;

import java.io.IOException;
import java.nio.file.Path;
import jglide.traces.CallReader;

/** A trace of calls that can be read more than once. */
public interface TraceSource {
    /** Returns what messages call it. */
    String name();

    /** Opens it at its start. */
    CallReader open() throws IOException;

    /** Returns the trace in a file. */
    static TraceSource of(Path file) {
        return new TraceSource() {
            @Override
            public String name() {
                return file.toString();
            }

            @Override
            public CallReader open() throws IOException {
                return TraceFiles.open(file).calls(name());
            }
        };
    }
}
