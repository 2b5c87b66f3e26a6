package jglide.tools.cli;

import jglide.tools.console.Exit;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** {@code jglide completion}. */
@Command(description = "Print a script with which bash and zsh complete commands and options.")
final class CompletionCommand extends Subcommand {
    @Override
    int run() {
        out().print(AutoComplete.bash("jglide", main().commandLine()));
        return Exit.OK;
    }
}
