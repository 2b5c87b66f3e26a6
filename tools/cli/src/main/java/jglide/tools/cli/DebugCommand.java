package jglide.tools.cli;

import static jglide.tools.console.Plurals.count;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import jglide.tools.console.Exit;
import jglide.tools.debugger.Debugger;
import jglide.tools.debugger.TraceIndex;
import jglide.tools.debugger.web.DebugServer;
import jglide.tools.files.TraceInput;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jglide debug}. */
@Command(description = "Step through a trace in a browser, and explain any pixel.")
final class DebugCommand extends Subcommand {
    private static final int LAST_PORT = 65535;

    @Parameters(paramLabel = "TRACE", description = TraceInput.DESCRIPTION)
    private Path trace = Path.of("");

    @Option(names = "--port", paramLabel = "N", description = "The port on 127.0.0.1. Default: any that is free.")
    private int port;

    @Option(
            names = {"--no-open", "--no-browser"},
            description = "Only print the page's address.")
    private boolean noBrowser;

    @Mixin
    private BackendOptions backend = new BackendOptions();

    @Override
    int run() throws IOException {
        Range.require("--port", port, 0, LAST_PORT);
        Logging.prepare();
        try (TraceInput input = input(trace);
                Debugger debugger = Debugger.open(input.source(), backend.profileToInspect());
                DebugServer server = new DebugServer(debugger, port)) {
            out().println("Debugging " + input.name() + " at " + server.address() + " (Ctrl+C ends it)");
            if (!noBrowser) {
                DesktopBrowser.open(server.addressForOneVisit(), err());
            }
            TraceIndex.Progress progress = debugger.index().await(Integer.MAX_VALUE);
            if (progress.problem() != null) {
                err().println("jglide: warning: " + progress.problem());
            }
            out().println("Indexed " + count(progress.calls(), "call"));
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return Exit.OK;
    }
}
