package jglide.tools.check;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import jglide.tools.console.Exit;
import jglide.tools.console.Failures;
import jglide.tools.console.LineWriter;
import jglide.tools.files.TraceInput;
import jglide.tools.report.FailedFrame;
import jglide.tools.report.Verdict;
import jglide.traces.play.BackendChoice;

/** Checks many traces, several at once, and prints their results in order. */
public final class CheckRun {
    /** What a check printed, and its verdict. */
    private record Result(int status, String out, String err, Verdict verdict) {}

    private final InputStream stdin;
    private final PrintWriter out, err;
    private final boolean reporting;
    private final Semaphore pictures;
    private final List<Path> traces = new ArrayList<>();
    private final List<Verdict> verdicts = new ArrayList<>();
    private int status = Exit.OK, passed;

    /** Finds the traces that files and folders hold. For a report, it keeps verdicts and pictures. */
    public CheckRun(List<Path> inputs, boolean reporting, InputStream stdin, PrintWriter out, PrintWriter err) {
        this.reporting = reporting;
        this.stdin = stdin;
        this.out = out;
        this.err = err;
        pictures = new Semaphore(reporting ? FailurePictures.MOST_IN_A_REPORT : 0);
        for (Path input : inputs) {
            traces.addAll(TraceSearch.expand(input, this::refuse, err));
        }
    }

    /** Returns how many traces it has found. */
    public int traces() {
        return traces.size();
    }

    /** Returns how many traces have passed. */
    public int passed() {
        return passed;
    }

    /** Returns the verdicts for a report. */
    public List<Verdict> verdicts() {
        return verdicts;
    }

    /** Checks every trace, and returns the worst exit status. */
    public int run(TraceCheck check, BackendChoice backend, int jobs) {
        if (jobs == 1 && !reporting) {
            traces.forEach(trace -> tally(check(trace, check, backend, new ArrayList<>(), out, err)));
            return status;
        }
        try (ExecutorService workers = Executors.newFixedThreadPool(jobs)) {
            List<CompletableFuture<Result>> results = traces.stream()
                    .map(trace -> CompletableFuture.supplyAsync(() -> checkBuffered(trace, check, backend), workers))
                    .toList();
            for (CompletableFuture<Result> pending : results) {
                Result result = pending.join();
                err.append(result.err).flush();
                out.append(result.out).flush();
                verdicts.add(result.verdict);
                tally(result.status);
            }
        }
        return status;
    }

    private void refuse(Path folder, IOException cause) {
        status = Failures.report(cause, err);
        verdicts.add(new Verdict(
                folder.toString(), Verdict.Outcome.UNUSABLE, String.valueOf(cause.getMessage()), 0, List.of()));
    }

    private void tally(int traceStatus) {
        status = Math.max(status, traceStatus);
        passed += traceStatus == Exit.OK ? 1 : 0;
    }

    private Result checkBuffered(Path trace, TraceCheck check, BackendChoice backend) {
        StringWriter lines = new StringWriter(), errors = new StringWriter();
        List<FailedFrame> failedFrames = new ArrayList<>();
        long start = System.nanoTime();
        int result =
                check(trace, check, backend, failedFrames, new LineWriter(lines, false), new LineWriter(errors, false));
        Verdict.Outcome outcome = switch (result) {
            case Exit.OK -> Verdict.Outcome.PASSED;
            case Exit.MISMATCH -> Verdict.Outcome.FAILED;
            default -> Verdict.Outcome.UNUSABLE;
        };
        double seconds = (System.nanoTime() - start) / 1e9;
        return new Result(
                result,
                lines.toString(),
                errors.toString(),
                new Verdict(trace.toString(), outcome, lines.toString() + errors, seconds, failedFrames));
    }

    private int check(
            Path trace,
            TraceCheck check,
            BackendChoice backend,
            List<FailedFrame> pictured,
            PrintWriter lines,
            PrintWriter errors) {
        try (TraceInput input = new TraceInput(trace, stdin, errors)) {
            FailurePictures failedFrames = new FailurePictures(pictures);
            int result = check.check(reporting ? input.rereadable() : input, backend, failedFrames, lines);
            pictured.addAll(failedFrames.finish(input, backend));
            return result;
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            return Failures.report(e, errors);
        }
    }
}
