package jglide.traces.validate;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import jglide.traces.Call;

/** Knows the current call, and passes on the first finding of each kind. */
final class Findings {
    private final Set<Misuse> reported = EnumSet.noneOf(Misuse.class);
    private final Consumer<Finding> listener;
    private Call call = Call.grGlideInit;
    private long callNumber = -1;
    private boolean explained;

    Findings(Consumer<Finding> listener) {
        this.listener = listener;
    }

    void begin(Call next, boolean traced) {
        call = next;
        callNumber += traced ? 1 : 0;
        explained = false;
    }

    /** Reports the backend's complaint, unless a rule has already said what is wrong with the call. */
    void refused(String complaint) {
        if (!explained) {
            report(Misuse.REFUSED_CALL, complaint.replaceFirst("^" + call + ": ", ""));
        }
    }

    long callNumber() {
        return callNumber;
    }

    /** Returns whether it is still worth looking for this kind. */
    boolean wants(Misuse misuse) {
        return !reported.contains(misuse);
    }

    void report(Misuse misuse, String detail) {
        explained = true;
        report(new Finding(misuse, callNumber, call, detail));
    }

    void report(Finding finding) {
        if (reported.add(finding.misuse())) {
            listener.accept(finding);
        }
    }
}
