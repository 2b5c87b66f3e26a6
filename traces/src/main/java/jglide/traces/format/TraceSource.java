package jglide.traces.format;

import java.io.IOException;
import java.nio.file.Path;
import jglide.traces.CallReader;
import jglide.traces.TraceReader;

/** A trace that can be read more than once. */
public interface TraceSource {
    /** Returns what messages call it. */
    String name();

    /** Opens it at its start, whatever it holds. */
    TraceReader read() throws IOException;

    /** Opens it at its start, and refuses a register trace. */
    default CallReader open() throws IOException {
        return read().calls(name());
    }

    /** Returns the trace in a file. */
    static TraceSource of(Path file) {
        return new TraceSource() {
            @Override
            public String name() {
                return file.toString();
            }

            @Override
            public TraceReader read() throws IOException {
                return TraceFiles.open(file);
            }
        };
    }
}
