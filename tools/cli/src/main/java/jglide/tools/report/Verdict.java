package jglide.tools.report;

import java.util.List;

/**
 * The result of checking one trace.
 *
 * @param trace its name
 * @param outcome how it went
 * @param text all that the check printed
 * @param seconds how long it took
 * @param failedFrames the first frames that failed
 */
public record Verdict(String trace, Outcome outcome, String text, double seconds, List<FailedFrame> failedFrames) {
    /** How a check went. */
    public enum Outcome {
        PASSED,
        FAILED,
        UNUSABLE
    }

    static long count(List<Verdict> verdicts, Outcome outcome) {
        return verdicts.stream().filter(verdict -> verdict.outcome == outcome).count();
    }
}
