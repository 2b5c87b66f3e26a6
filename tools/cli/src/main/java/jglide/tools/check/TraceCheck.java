package jglide.tools.check;

import java.io.IOException;
import java.io.PrintWriter;
import jglide.tools.files.TraceInput;
import jglide.tools.play.Playback;
import jglide.traces.play.BackendChoice;

/** One way to check a trace. Several threads may use it at once. */
public interface TraceCheck {
    /** Prints what is wrong and a verdict, and returns the exit status. Pictures of failures are kept for a report. */
    int check(TraceInput trace, BackendChoice backend, FailurePictures failedFrames, PrintWriter out)
            throws IOException;

    /** Returns the check that tests a trace's own expectations. */
    static TraceCheck ofExpectations() {
        return (trace, backend, failedFrames, out) -> {
            try (Playback playback = new Playback(trace, backend)) {
                return playback.check(out, failedFrames::add);
            }
        };
    }
}
