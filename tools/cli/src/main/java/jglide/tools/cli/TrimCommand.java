package jglide.tools.cli;

import java.io.IOException;
import java.nio.file.Path;
import jglide.tools.console.Exit;
import jglide.tools.files.Overwrites;
import jglide.tools.files.TraceInput;
import jglide.traces.Selection;
import jglide.traces.edit.Trimmer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jglide trim}. */
@Command(description = "Cut frames out of a trace, as a small trace that stands alone.")
final class TrimCommand extends Subcommand {
    @Parameters(paramLabel = "TRACE", description = TraceInput.DESCRIPTION)
    private Path trace = Path.of("");

    @Option(
            names = "--frames",
            required = true,
            paramLabel = "LIST",
            description = "The frames to keep, from 0: 3,10-20,100-")
    private Selection frames = Selection.ALL;

    @Option(
            names = {"-o", "--out"},
            required = true,
            paramLabel = "OUT",
            description = TraceOutput.DESCRIPTION)
    private Path to = Path.of("");

    @Mixin
    private TraceOutput output = new TraceOutput();

    @Mixin
    private BackendOptions backend = new BackendOptions();

    @Override
    int run() throws IOException {
        try (TraceInput input = input(trace)) {
            Overwrites.refuse(trace, to);
            Trimmer trimmer = new Trimmer(input.rereadable(), backend.renderer());
            Trimmer.Result result =
                    output.write(to, stdout(), (format, stream) -> trimmer.trim(frames, format, stream));
            result.remarks().forEach(input::warn);
            reportTrace(result.frames(), to);
            return Exit.OK;
        }
    }
}
