package jglide.tools.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import jglide.tools.console.Exit;
import jglide.tools.files.TraceInput;
import jglide.traces.Selection;
import jglide.traces.TraceReader;
import jglide.traces.inspect.Dump;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jglide dump}. */
@Command(description = "List a trace's calls or writes, one on each line.")
final class DumpCommand extends Subcommand {
    @Parameters(paramLabel = "TRACE", description = TraceInput.DESCRIPTION)
    private Path trace = Path.of("");

    @Option(names = "--frames", paramLabel = "LIST", description = "Only these frames, from 0: 3,10-20,100-")
    private Selection frames = Selection.ALL;

    @Option(names = "--calls", paramLabel = "LIST", description = "Only these calls, from 0, written likewise.")
    private Selection calls = Selection.ALL;

    @Override
    int run() throws IOException {
        Dump dump = new Dump(frames, calls);
        try (TraceInput input = input(trace);
                TraceReader reader = input.read(dump::startsAfter)) {
            Writer out = new BufferedWriter(new OutputStreamWriter(stdout(), UTF_8), 1 << 16);
            try {
                dump.write(reader, input.name(), out);
            } finally {
                out.flush();
            }
            input.warnIfCutOff(reader);
            return Exit.OK;
        }
    }
}
