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
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jglide record}. */
@Command(
        description = "Run a native Glide program, record its calls, and exit with its status.",
        modelTransformer = ProgramOptions.EndAtProgram.class)
final class RecordCommand extends Subcommand {
    @Option(
            names = {"-o", "--out"},
            required = true,
            paramLabel = "TRACE",
            description = "The trace: .gtrace, .jsonl or .jsonl.gz.")
    private Path trace = Path.of("");

    @Mixin
    private ProgramOptions options = new ProgramOptions();

    @Override
    int run() throws IOException {
        Settings settings = options.settings();
        OutputFile.prepare(trace);
        try (Roster roster = new Roster()) {
            Map<String, String> variables = new HashMap<>(roster.toEnvironment());
            variables.putAll(new Settings(settings.backend(), settings.options(), trace).toEnvironment());
            try (Program program = new Program(options.command, variables)) {
                int status = program.await();
                List<Path> traces = roster.await(trace);
                if (traces.isEmpty()) {
                    throw new IOException("nothing was recorded: " + options.command.getFirst()
                            + " made no call through jglide's libglide2x.so, and ended with status " + status);
                }
                traces.forEach(made -> err().println("jglide: recorded " + made));
                return status;
            }
        }
    }
}
