package jglide.tools.cli;

import java.io.IOException;
import java.util.List;
import jglide.bridge.Server;
import jglide.tools.console.Exit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code jglide serve}. */
@Command(hidden = true, description = "Draw for the program whose libglide2x.so has started this command.")
final class ServeCommand extends Subcommand {
    @Parameters(paramLabel = "NAME=VALUE", description = "Settings that count before the environment's.")
    private List<String> overrides = List.of();

    @Override
    int run() throws IOException {
        Server.serve(overrides);
        return Exit.OK;
    }
}
