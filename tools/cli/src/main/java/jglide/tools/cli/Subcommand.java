package jglide.tools.cli;

import static jglide.tools.console.Plurals.count;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import jglide.tools.console.Failures;
import jglide.tools.files.StandardStreams;
import jglide.tools.files.TraceInput;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What all subcommands share: their streams, and the way they fail. */
abstract class Subcommand implements Callable<Integer> {
    /** A piece of work that gives an exit status. */
    interface Job {
        int run() throws IOException;
    }

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    /** Does the command's job, and returns the exit status. */
    abstract int run() throws IOException;

    @Override
    public final Integer call() {
        return attempt(this::run);
    }

    /** Reports a job's failure as a message and a status, so that the next job can still be done. */
    final int attempt(Job job) {
        try {
            return job.run();
        } catch (IOException | OutOfMemoryError e) {
            return Failures.report(e, err());
        }
    }

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    final Main main() {
        return (Main) spec.root().userObject();
    }

    final InputStream stdin() {
        return main().stdin;
    }

    /** Returns standard output for long or binary results. Unlike {@link #out}, it throws on a failure. */
    final OutputStream stdout() {
        return main().stdout;
    }

    /** Prints a line of JSON, or one with signs that the system's character set may lack. */
    final void printAsUtf8(String line) throws IOException {
        stdout().write((line + System.lineSeparator()).getBytes(StandardCharsets.UTF_8));
    }

    final TraceInput input(Path trace) {
        return new TraceInput(trace, stdin(), err());
    }

    final boolean isGiven(String option) {
        return spec.commandLine().getParseResult().hasMatchedOption(option);
    }

    /** Prints a result, unless one of the command's outputs has taken standard output. */
    final void report(String result, @Nullable Path... outputs) throws IOException {
        for (Path output : outputs) {
            if (StandardStreams.isOutput(output)) {
                return;
            }
        }
        out().println(result);
    }

    /** Says what was written, unless it went to standard output. */
    final void reportTrace(long frames, Path trace) throws IOException {
        if (!StandardStreams.isOutput(trace) && Files.isRegularFile(trace)) {
            out().println("Wrote " + count(frames, "frame") + " to " + trace + ", " + count(Files.size(trace), "byte"));
        }
    }
}
