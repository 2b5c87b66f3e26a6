package jglide.tools.cli;

import java.io.IOException;
import java.nio.file.Path;
import jglide.tools.console.Exit;
import jglide.tools.files.Overwrites;
import jglide.tools.files.TraceInput;
import jglide.traces.EntryCursor;
import jglide.traces.TraceReader;
import jglide.traces.TraceWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jglide convert}. */
@Command(description = "Write a trace in another format.")
final class ConvertCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "IN", description = TraceInput.DESCRIPTION)
    private Path from = Path.of("");

    @Parameters(index = "1", arity = "0..1", paramLabel = "OUT", description = TraceOutput.DESCRIPTION)
    private @Nullable Path operand;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "OUT",
            description = "The same, as other commands take it.")
    private @Nullable Path option;

    @Mixin
    private TraceOutput output = new TraceOutput();

    @Override
    int run() throws IOException {
        Path to = operand != null ? operand : option;
        if (to == null || operand != null && option != null) {
            throw new IllegalArgumentException("name one output, after the input or with --out");
        }
        try (TraceInput input = input(from);
                TraceReader reader = input.read()) {
            Overwrites.refuse(from, to);
            long frames = output.write(to, stdout(), (format, stream) -> {
                // Only a whole trace gets its end, so that a failure is not mistaken for one down a pipe.
                TraceWriter writer = format.writer(stream, reader);
                EntryCursor cursor = EntryCursor.of(reader);
                while (cursor.next()) {
                    cursor.copyTo(writer);
                    if (cursor.endsFrame()) {
                        input.showProgress(cursor.frame());
                    }
                }
                writer.close();
                return cursor.frames();
            });
            input.warnIfCutOff(reader);
            reportTrace(frames, to);
            return Exit.OK;
        }
    }
}
