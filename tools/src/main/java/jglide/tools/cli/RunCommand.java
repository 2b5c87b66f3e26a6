package jglide.tools.cli;

import java.io.IOException;
import jglide.tools.program.Program;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code jglide run}. */
@Command(
        description = "Run a native Glide program on the software Voodoo 1, and exit with its status.",
        modelTransformer = ProgramOptions.EndAtProgram.class)
final class RunCommand extends Subcommand {
    @Mixin
    private ProgramOptions program = new ProgramOptions();

    @Override
    int run() throws IOException {
        return Program.run(program.command, program.settings().toEnvironment());
    }
}
