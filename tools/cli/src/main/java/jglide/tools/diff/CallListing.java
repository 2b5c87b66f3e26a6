package jglide.tools.diff;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import jglide.tools.files.TraceInput;
import jglide.traces.CallReader;
import jglide.traces.Selection;
import jglide.traces.TraceReader;
import jglide.traces.inspect.CallDiff;
import jglide.traces.inspect.NumberedCall;

/** Lists the calls that only one of two traces has. */
public final class CallListing {
    private final long limit;
    private final PrintWriter out;
    private long removed, added, listed, listedFrame = -1;

    /** Creates a listing of at most so many calls. */
    public CallListing(long limit, PrintWriter out) {
        this.limit = limit;
        this.out = out;
    }

    /** Prints the differences, and returns whether there are none. */
    public boolean compare(TraceInput a, TraceInput b, Selection frames) throws IOException {
        try (TraceReader left = a.read();
                TraceReader right = b.read()) {
            if (left instanceof CallReader != right instanceof CallReader) {
                out.println(
                        "One trace has Glide calls and the other writes to the card, so only their pictures are compared.");
                return true;
            }
            if (!left.board().equals(right.board())) {
                out.println("-" + left.board());
                out.println("+" + right.board());
            }
            CallDiff.compare(left, right, frames, change -> {
                removed += list('-', change.removed());
                added += list('+', change.added());
            });
            a.warnIfCutOff(left);
            b.warnIfCutOff(right);
            String unlisted = listed < removed + added ? "; --limit would list more than " + listed : "";
            out.println(
                    removed + added == 0
                            ? "The calls are the same."
                            : "Calls: " + removed + " only in A, " + added + " only in B" + unlisted + ".");
            return removed + added == 0 && left.board().equals(right.board());
        }
    }

    private int list(char sign, List<NumberedCall> calls) {
        for (int i = 0; i < calls.size() && listed < limit; i++, listed++) {
            if (calls.get(i).frame() != listedFrame) {
                listedFrame = calls.get(i).frame();
                out.println("@@ frame " + listedFrame);
            }
            out.println(sign + calls.get(i).toString());
        }
        return calls.size();
    }
}
