package jglide.tools.check;

import java.io.IOException;
import java.io.PrintWriter;
import jglide.tools.files.TraceInput;
import jglide.tools.play.Playback;
import jglide.traces.play.BackendChoice;

/** One way to check a trace. Several threads may use it at once. */
public interface TraceCheck {
    /** Prints what is wrong and a verdict, and returns the exit status. Pictures of failures go to the exhibits. */
    int check(TraceInput trace, BackendChoice backend, Exhibits exhibits, PrintWriter out) throws IOException;

    /** Returns the check that tests a trace's own expectations. */
    static TraceCheck ofExpectations() {
        return (trace, backend, exhibits, out) -> {
            try (Playback playback = new Playback(trace, backend)) {
                return playback.check(out, exhibits::add);
            }
        };
    }
}
