package jglide.tools.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jglide.tools.check.CheckRun;
import jglide.tools.check.ExpectationUpdate;
import jglide.tools.check.TraceCheck;
import jglide.tools.report.Report;
import jglide.traces.format.OutputFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jglide check}. */
@Command(
        description = "Replay traces and test every expectation in them, or compare their frames with screenshots.",
        footer = "%nExit status: 0 if all hold, 1 on a mismatch, 2 on unusable input or nothing to check.")
final class CheckCommand extends Subcommand {
    /** The heap that checking one trace may need, and what each pixel of a scale's blocks adds. */
    private static final long JOB_BYTES = 96 << 20, BLOCK_PIXEL_BYTES = 8 << 20;

    private static final int MOST_JOBS = 64;

    @Parameters(
            arity = "1..*",
            paramLabel = "TRACE_OR_FOLDER",
            description = "Folders are searched for *.gtrace and *.jsonl, plain or gzipped.")
    private List<Path> inputs = new ArrayList<>();

    @Mixin
    private ScreenshotOptions screenshots = new ScreenshotOptions();

    @Option(names = "--update", description = "Write or renew the expectations, in place.")
    private boolean update;

    @Option(
            names = "--report",
            paramLabel = "DIR",
            converter = Converters.NoStream.class,
            description = "Write index.html and junit.xml there.")
    private @Nullable Path report;

    @Option(
            names = {"-j", "--jobs"},
            paramLabel = "N",
            description = "Traces checked at once. Default: one per core.")
    private @Nullable Integer jobs;

    @Mixin
    private ScaledBackendOptions backend = new ScaledBackendOptions();

    @Override
    int run() throws IOException {
        screenshots.validate();
        if (update && (screenshots.against != null || report != null)) {
            throw new IllegalArgumentException("--update goes with neither --against nor --report");
        }
        if (report != null) {
            OutputFile.createFolder(report);
        }
        CheckRun run = new CheckRun(inputs, report != null, stdin(), out(), err());
        int jobCount = shareCores(run.traces());
        if (jobCount > 1) {
            Logging.prepare();
        }
        TraceCheck check = update ? new ExpectationUpdate() : screenshots.check(run.traces() == 1);
        int status = run.run(check, backend.renderer(), jobCount);
        if (run.traces() > 1 && !update) {
            out().println(run.passed() + " of " + run.traces() + " traces pass under " + backend.profile);
        }
        if (report != null) {
            Path page = new Report(run.verdicts(), backend.renderer().toString()).write(report);
            out().println("Wrote " + page + " and junit.xml");
        }
        return status;
    }

    /** Returns how many traces to check at once, and gives each its share of the threads. */
    private int shareCores(int traces) {
        if (jobs != null) {
            Range.require("--jobs", jobs, 1, MOST_JOBS);
        }
        Runtime machine = Runtime.getRuntime();
        int cores = machine.availableProcessors();
        // A native library has one board for the whole process.
        int most = backend.isSoftware() ? Math.clamp(traces, 1, MOST_JOBS) : 1;
        long jobBytes = JOB_BYTES + (backend.scale == 1 ? 0 : BLOCK_PIXEL_BYTES * backend.scale * backend.scale);
        int count = Math.clamp(jobs != null ? jobs : Math.min(cores, machine.maxMemory() / jobBytes), 1, most);
        if (!isGiven("--threads")) {
            backend.threads = Math.clamp(cores / count, 1, backend.threads);
        }
        return count;
    }
}
