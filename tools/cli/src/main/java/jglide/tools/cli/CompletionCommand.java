package jglide.tools.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** {@code jglide completion}. */
@Command(description = "Print a script with which bash and zsh complete commands and options.")
final class CompletionCommand extends Subcommand {
    @Override
    int run() {
        out().println(AutoComplete.bash("jglide", main().commandLine()));
        return Exit.OK;
    }
}
