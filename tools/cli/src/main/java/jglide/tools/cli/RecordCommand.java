package jglide.tools.cli;

import java.io.IOException;
import java.nio.file.Path;
import jglide.bridge.Settings;
import jglide.bridge.recording.RecordingPlan;
import jglide.tools.program.Recording;
import jglide.traces.format.OutputFile;
import jglide.traces.format.OutputFormat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jglide record}. */
@Command(description = "Run a native Glide program, record its calls, and exit with its status.")
final class RecordCommand extends Subcommand {
    private static final int MOST_FRAMES = 1_000_000;

    @Option(
            names = {"-o", "--out"},
            required = true,
            paramLabel = "TRACE",
            description = "The trace: .gtrace, .jsonl or .jsonl.gz.")
    private Path trace = Path.of("");

    @Option(names = "--frames", paramLabel = "LIST", description = "Keep only these frames, such as 100-110.")
    private String frames = RecordingPlan.ALL_FRAMES;

    @Option(
            names = "--last",
            paramLabel = "N",
            description = "Keep only the N frames before each F12 or SIGUSR1, and before the end.")
    private @Nullable Integer last;

    @Option(names = "--next", paramLabel = "N", description = "Keep only the N frames after each F12 or SIGUSR1.")
    private @Nullable Integer next;

    @Mixin
    private ProgramOptions options = new ProgramOptions();

    @Override
    int run() throws IOException {
        Settings usual = options.settings();
        RecordingPlan plan = new RecordingPlan(trace, frames, frameCount("--last", last), frameCount("--next", next));
        Settings settings = new Settings(usual.backend(), usual.options(), usual.fullScreen(), plan);
        OutputFile.prepare(trace);
        if (OutputFormat.of(trace) == null) {
            // Any other name might be the program's own.
            throw new IOException(trace + ": end the name in .gtrace, .jsonl or .jsonl.gz");
        }

        return new Recording(plan, err()).run(options.command, settings.toEnvironment());
    }

    private static int frameCount(String option, @Nullable Integer count) {
        if (count != null) {
            Range.require(option, count, 1, MOST_FRAMES);
        }
        return count == null ? 0 : count;
    }
}
