package jglide.tools.check;

import static jglide.tools.console.Plurals.count;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import jglide.tools.console.Exit;
import jglide.tools.files.TraceInput;
import jglide.traces.TraceException;
import jglide.traces.TraceReader;
import jglide.traces.TraceWriter;
import jglide.traces.edit.Updater;
import jglide.traces.format.OutputFile;
import jglide.traces.format.OutputFormat;
import jglide.traces.play.BackendChoice;

/** {@code check --update}: renews the expectations in a trace's file. */
public final class ExpectationUpdate implements TraceCheck {
    @Override
    public int check(TraceInput input, BackendChoice renderer, FailurePictures failedFrames, PrintWriter out)
            throws IOException {
        Path trace = input.path();
        OutputFormat format = OutputFormat.of(trace);
        if (format == null) {
            throw new TraceException(
                    input.name(), "--update needs a file whose name ends in .gtrace, .jsonl or .jsonl.gz");
        }
        // A trace that cannot be read gets no folder made for it.
        input.read().close();
        try (OutputFile file = OutputFile.create(trace)) {
            Updater.Result result = copy(input, renderer, format, file.stream());
            if (result.added() + result.renewed() == 0) {
                out.println("ok    " + input.name() + ": " + count(result.frames(), "frame") + ", nothing to update");
            } else {
                file.commit();
                out.println("wrote " + input.name() + ": " + count(result.added(), "expectation") + " added and "
                        + result.renewed() + " renewed under " + renderer.profile());
            }
            return Exit.OK;
        }
    }

    /** Leaves the trace closed, since Windows replaces no file that is open. */
    private static Updater.Result copy(TraceInput input, BackendChoice renderer, OutputFormat format, OutputStream out)
            throws IOException {
        try (TraceReader reader = input.read();
                TraceWriter writer = format.writer(out, reader)) {
            Updater.Result result = Updater.update(reader, input.name(), renderer, writer);
            if (reader.cutOff() != null) {
                throw new TraceException(input.name(), reader.cutOff() + "; convert makes a whole trace of that");
            }
            return result;
        }
    }
}
