package jglide.tools.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import jglide.tools.console.Exit;
import jglide.tools.debugger.PixelHistory;
import jglide.tools.debugger.SinglePass;
import jglide.tools.files.TraceInput;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jglide pixel}. */
@Command(description = "Explain a pixel: all that covered it in a frame, with the values at each stage.")
final class PixelCommand extends Subcommand {
    @Parameters(paramLabel = "TRACE", description = TraceInput.DESCRIPTION)
    private Path trace = Path.of("");

    @Option(names = "--frame", paramLabel = "N", description = "The frame, from 0. Default: 0.")
    private int frame;

    @Option(names = "--at", paramLabel = "X,Y", required = true, description = "The pixel; 0,0 is the top left.")
    private String at = "";

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private BackendOptions backend = new BackendOptions();

    @Override
    int run() throws IOException {
        if (!at.matches("\\s*\\d{1,9}\\s*,\\s*\\d{1,9}\\s*")) {
            throw new IllegalArgumentException(
                    "--at takes a column and a row from 0, such as 320,240, not '" + at + "'");
        }
        Range.requireIndex("--frame", frame);
        int[] place = Stream.of(at.split(",", -1))
                .map(String::strip)
                .mapToInt(Integer::parseInt)
                .toArray();
        try (TraceInput input = input(trace).rereadable()) {
            PixelHistory history =
                    SinglePass.history(input.source(), backend.profileToInspect(), frame, place[0], place[1]);
            printAsUtf8(json ? history.toJson() : history.toString());
        }
        return Exit.OK;
    }
}
