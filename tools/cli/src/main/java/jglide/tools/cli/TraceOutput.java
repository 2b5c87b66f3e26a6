package jglide.tools.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Objects;
import jglide.tools.files.StandardStreams;
import jglide.traces.format.OutputFile;
import jglide.traces.format.OutputFormat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that chooses a new trace's format, and the way to its file or to standard output. */
final class TraceOutput {
    static final String DESCRIPTION = "A .gtrace, .jsonl or .jsonl.gz file, or - for standard output.";

    /** Writes a whole trace. */
    interface Job<T> {
        T write(OutputFormat format, OutputStream out) throws IOException;
    }

    @Option(
            names = "--format",
            paramLabel = "F",
            description = "gtrace, jsonl or jsonl.gz. Default: as the output's name ends, and jsonl for -.")
    private @Nullable OutputFormat format;

    <T> T write(Path path, OutputStream stdout, Job<T> job) throws IOException {
        OutputFormat chosen = format != null ? format : OutputFormat.of(path);
        if (StandardStreams.isOutput(path)) {
            return job.write(Objects.requireNonNullElse(chosen, OutputFormat.JSONL), stdout);
        }
        if (chosen == null) {
            throw new IOException(path + ": end the name in .gtrace, .jsonl or .jsonl.gz, or give --format");
        }
        try (OutputFile file = OutputFile.create(path)) {
            T result = job.write(chosen, file.stream());
            file.commit();
            return result;
        }
    }
}
