package jglide.tools.cli;

import static jglide.tools.console.Plurals.count;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import jglide.tools.bench.Benchmark;
import jglide.tools.bench.CallWorkload;
import jglide.tools.bench.Figures;
import jglide.tools.bench.RegisterWorkload;
import jglide.tools.bench.Workload;
import jglide.tools.console.Exit;
import jglide.tools.files.TraceInput;
import jglide.traces.CallReader;
import jglide.traces.RegisterReader;
import jglide.traces.TraceException;
import jglide.traces.TraceReader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jglide bench}. */
@Command(
        description = "Time the frames of traces, decoded into memory beforehand.",
        footer = "%nExit status: 0 if timed, 1 if a frame is wrong, 2 on unusable input.")
final class BenchCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "TRACE", description = TraceInput.DESCRIPTION)
    private List<Path> traces = new ArrayList<>();

    @Option(names = "--json", description = "Print one JSON object for each trace.")
    private boolean json;

    @Option(names = "--seconds", paramLabel = "S", description = "How long to warm up, and to measure. Default: 2.")
    private double seconds = 2;

    @Mixin
    private ScaledBackendOptions backend = new ScaledBackendOptions();

    @Override
    int run() {
        Range.require("--seconds", seconds, 0, 3600);
        int status = Exit.OK;
        for (Path trace : traces) {
            status = Math.max(status, attempt(() -> bench(trace)));
        }
        return status;
    }

    private int bench(Path trace) throws IOException {
        try (Workload workload = load(trace)) {
            if (workload.frames() < 2) {
                throw new TraceException(
                        trace.toString(),
                        "nothing to time: the first frame is set-up, and it has " + count(workload.frames(), "frame"));
            }
            if (!isRight(workload, trace)) {
                return Exit.MISMATCH;
            }
            Figures result = Benchmark.run(workload, Duration.ofMillis(Math.round(seconds * 1000)));
            if (!isRight(workload, trace)) {
                return Exit.MISMATCH;
            }
            if (json) {
                printAsUtf8(asJson(trace, result));
            } else {
                out().println(asText(trace, result));
            }
            return Exit.OK;
        }
    }

    private Workload load(Path trace) throws IOException {
        try (TraceInput input = input(trace);
                TraceReader reader = input.read()) {
            Workload workload = switch (reader) {
                case CallReader calls ->
                    new CallWorkload(calls.readAll(), backend.open(reader.board()), backend.profile);
                case RegisterReader stream ->
                    new RegisterWorkload(
                            RegisterWorkload.decode(stream), backend.renderer().openCard(reader.board(), input.name()));
            };
            input.warnIfCutOff(reader);
            return workload;
        }
    }

    private boolean isRight(Workload workload, Path trace) throws IOException {
        List<String> wrong = workload.verify();
        wrong.forEach(mismatch -> err().println("jglide: " + trace + ": " + mismatch));
        return wrong.isEmpty();
    }

    private String asText(Path trace, Figures result) {
        return String.format(
                Locale.ROOT,
                "%s: %.3f ms/frame (%.0f fps) on %s; slowest frame %.1fx the median, hardest %.1fx; %d bytes/frame; %d x %s",
                trace,
                result.msPerFrame(),
                1000 / result.msPerFrame(),
                count(backend.threads, "thread"),
                result.slowestFrame(),
                result.hardestFrame(),
                result.bytesPerFrame(),
                result.passes(),
                count(result.frames(), "frame"));
    }

    private String asJson(Path trace, Figures result) throws IOException {
        return JSON.std
                .composeString()
                .startObject()
                .put("trace", trace.toString())
                .put("threads", backend.threads)
                .put("scale", backend.scale)
                .put("msPerFrame", result.msPerFrame())
                .put("slowestFrame", result.slowestFrame())
                .put("hardestFrame", result.hardestFrame())
                .put("bytesPerFrame", result.bytesPerFrame())
                .put("frames", result.frames())
                .put("passes", result.passes())
                .end()
                .finish();
    }
}
