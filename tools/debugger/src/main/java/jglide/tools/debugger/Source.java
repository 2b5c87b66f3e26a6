package jglide.tools.debugger;

import java.io.IOException;
import java.nio.file.Path;
import jglide.traces.TraceReader;
import jglide.traces.format.TraceFiles;

/**
 * Where a trace or register trace comes from.
 *
 * @param name what messages call it
 * @param opener opens it at its start, each time that it is called
 */
public record Source(String name, Opener opener) {
    /** Opens a trace. */
    public interface Opener {
        /** Returns a reader, which the caller closes. */
        TraceReader open() throws IOException;
    }

    /** Returns the trace in a file. */
    public static Source of(Path file) {
        return new Source(file.toString(), () -> TraceFiles.open(file));
    }
}
