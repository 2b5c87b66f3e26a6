package jglide.tools.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jglide.bridge.Roster;
import jglide.bridge.Settings;
import jglide.tools.program.Program;
import jglide.traces.format.OutputFile;
import jglide.traces.format.OutputFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jglide record}. */
@Command(description = "Run a native Glide program, record its calls, and exit with its status.")
final class RecordCommand extends Subcommand {
    @Option(
            names = {"-o", "--out"},
            required = true,
            paramLabel = "TRACE",
            description = "The trace: .gtrace, .jsonl or .jsonl.gz.")
    private Path trace = Path.of("");

    @Option(names = "--frames", paramLabel = "LIST", description = "Keep only these frames, such as 100-110.")
    private String frames = Settings.ALL_FRAMES;

    @Mixin
    private ProgramOptions options = new ProgramOptions();

    @Override
    int run() throws IOException {
        Settings usual = options.settings();
        Settings settings = new Settings(usual.backend(), usual.options(), trace, frames);
        OutputFile.prepare(trace);
        if (OutputFormat.of(trace) == null) {
            // Any other name might be the program's own.
            throw new IOException(trace + ": end the name in .gtrace, .jsonl or .jsonl.gz");
        }

        try (Roster roster = new Roster()) {
            Map<String, String> variables = new HashMap<>(roster.toEnvironment());
            variables.putAll(settings.toEnvironment());
            try (Program program = new Program(options.command, variables)) {
                int status = program.await();
                List<Path> traces = roster.await(trace);
                if (traces.isEmpty()) {
                    throw new IOException("nothing was recorded: " + options.command.getFirst() + " ended with status "
                            + status + " before jglide's libglide2x.so had drawn for it");
                }
                traces.forEach(made -> err().println("jglide: recorded " + made));
                return status;
            }
        }
    }
}
