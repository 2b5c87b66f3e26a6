package jglide.tools.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import jglide.tools.report.Exhibit;
import jglide.tools.report.Report;
import jglide.tools.report.Verdict;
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
    /** The heap that checking one trace may need. */
    private static final long JOB_BYTES = 96 << 20;

    private static final int MOST_JOBS = 64;

    @Parameters(
            arity = "1..*",
            paramLabel = "TRACE_OR_FOLDER",
            description = "Folders are searched for *.gtrace and *.jsonl[.gz].")
    private List<Path> inputs = new ArrayList<>();

    @Mixin
    private Screenshots screenshots = new Screenshots();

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
    private BackendOptions backend = new BackendOptions();

    /** What a check printed, and its verdict. */
    private record Done(int status, String out, String err, Verdict verdict) {}

    private final List<Path> traces = new ArrayList<>();
    private final List<Verdict> verdicts = new ArrayList<>();
    private final Semaphore pictures = new Semaphore(0);
    private int status = Exit.OK, passed;

    @Override
    int run() throws IOException {
        screenshots.validate();
        if (update && (screenshots.against != null || report != null)) {
            throw new IllegalArgumentException("--update goes with neither --against nor --report");
        }
        if (report != null) {
            Files.createDirectories(report);
            pictures.release(Exhibits.MOST_IN_A_REPORT);
        }
        for (Path input : inputs) {
            try {
                traces.addAll(TraceSearch.expand(input));
            } catch (IOException e) {
                status = Failures.report(e, err());
                verdicts.add(new Verdict(
                        input.toString(), Verdict.Outcome.UNUSABLE, String.valueOf(e.getMessage()), 0, List.of()));
            }
        }
        checkAll(jobCount());
        if (traces.size() > 1 && !update) {
            out().println(passed + " of " + traces.size() + " traces pass under " + backend.profile);
        }
        if (report != null) {
            out().println("Wrote " + new Report(verdicts, backend.renderer().toString()).write(report)
                    + " and junit.xml");
        }
        return status;
    }

    private int jobCount() {
        if (jobs != null) {
            Range.require("--jobs", jobs, 1, MOST_JOBS);
        }
        Runtime machine = Runtime.getRuntime();
        int cores = machine.availableProcessors();
        // A native library has one board for the whole process.
        int most = backend.isSoftware() ? Math.clamp(traces.size(), 1, MOST_JOBS) : 1;
        int count = Math.clamp(jobs != null ? jobs : Math.min(cores, machine.maxMemory() / JOB_BYTES), 1, most);
        if (!isGiven("--threads")) {
            backend.threads = Math.clamp(cores / count, 1, backend.threads);
        }
        backend.renderer();
        return count;
    }

    private void checkAll(int jobCount) {
        if (jobCount == 1 && report == null) {
            traces.forEach(trace -> tally(check(trace, new ArrayList<>(), out(), err())));
            return;
        }
        Logging.prepare();
        try (ExecutorService workers = Executors.newFixedThreadPool(jobCount)) {
            List<CompletableFuture<Done>> results = traces.stream()
                    .map(trace -> CompletableFuture.supplyAsync(() -> checkAside(trace), workers))
                    .toList();
            for (CompletableFuture<Done> result : results) {
                Done done = result.join();
                err().append(done.err).flush();
                out().append(done.out).flush();
                verdicts.add(done.verdict);
                tally(done.status);
            }
        }
    }

    private void tally(int traceStatus) {
        status = Math.max(status, traceStatus);
        passed += traceStatus == Exit.OK ? 1 : 0;
    }

    /** Holds back what a check prints, so that the results come in the traces' order. */
    private Done checkAside(Path trace) {
        StringWriter out = new StringWriter(), err = new StringWriter();
        List<Exhibit> exhibits = new ArrayList<>();
        long start = System.nanoTime();
        int result = check(trace, exhibits, new PrintWriter(out), new Progress.Hidden(err));
        Verdict.Outcome outcome = result == Exit.OK
                ? Verdict.Outcome.PASSED
                : result == Exit.MISMATCH ? Verdict.Outcome.FAILED : Verdict.Outcome.UNUSABLE;
        return new Done(
                result,
                out.toString(),
                err.toString(),
                new Verdict(
                        trace.toString(), outcome, out.toString() + err, (System.nanoTime() - start) / 1e9, exhibits));
    }

    private int check(Path trace, List<Exhibit> pictured, PrintWriter out, PrintWriter err) {
        try (TraceInput input = new TraceInput(trace, stdin(), err)) {
            if (update) {
                return Update.inPlace(trace, input, backend.renderer(), out);
            }
            Exhibits exhibits = new Exhibits(pictures);
            int result;
            try (Playback playback = new Playback(report == null ? input : input.rereadable(), backend, err)) {
                result = screenshots.against == null
                        ? playback.check(out, exhibits::add)
                        : screenshots.check(playback, input, traces.size() == 1, exhibits, out);
            }
            pictured.addAll(exhibits.finish(input, backend.renderer()));
            return result;
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            return Failures.report(e, err);
        }
    }
}
