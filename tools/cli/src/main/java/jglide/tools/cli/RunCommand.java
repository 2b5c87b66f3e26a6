package jglide.tools.cli;

import java.io.IOException;
import jglide.tools.program.Program;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code jglide run}. */
@Command(description = "Run a native Glide program on the software Voodoo 1, and exit with its status.")
final class RunCommand extends Subcommand {
    @Mixin
    private ProgramOptions options = new ProgramOptions();

    @Override
    int run() throws IOException {
        try (Program program = new Program(options.command, options.settings().toEnvironment())) {
            return program.await(err());
        }
    }
}
