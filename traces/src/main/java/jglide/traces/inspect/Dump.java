package jglide.traces.inspect;

import java.io.IOException;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import jglide.traces.EntryCursor;
import jglide.traces.Selection;
import jglide.traces.TracePosition;
import jglide.traces.TraceReader;
import jglide.traces.expect.Expectation;

/** Lists a trace as one C-like line for each call or access to the card, after its number. Notes and expectations are comments. */
public final class Dump {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");

    private final Selection frames, calls;

    /** Lists the calls that both selections hold. */
    public Dump(Selection frames, Selection calls) {
        this.frames = frames;
        this.calls = calls;
    }

    /** Returns whether nothing to list comes before a place. */
    public boolean startsAfter(TracePosition position) {
        return position.frame() < frames.first() || position.call() < calls.first();
    }

    /**
     * Reads as far as the selections go.
     *
     * @param name what messages call the trace
     * @throws jglide.traces.TraceException if the trace is damaged, or ends before a range starts
     */
    public void write(TraceReader reader, String name, Appendable out) throws IOException {
        EntryCursor cursor = EntryCursor.of(reader);
        long lastFrame = frames.last(), lastCall = calls.last(), shownFrame = -1;
        while (cursor.next()) {
            if (cursor.isCall() && (cursor.frame() > lastFrame || cursor.callNumber() > lastCall)) {
                return;
            }
            if (frames.contains(cursor.frame()) && calls.contains(cursor.callNumber())) {
                if (cursor.frame() > shownFrame) {
                    shownFrame = cursor.frame();
                    out.append("// frame " + shownFrame + "\n");
                }
                out.append(describe(cursor)).append('\n');
            }
        }
        // The calls after the last swap can be listed as a frame too.
        if (frames != Selection.ALL) {
            frames.requireWithin(name, "frame", Math.max(cursor.frames(), shownFrame + 1));
        }
        if (calls != Selection.ALL) {
            calls.requireWithin(name, "call", cursor.calls());
        }
    }

    private static String describe(EntryCursor cursor) {
        String note = cursor.note();
        Expectation expectation = cursor.expectation();
        if (note != null) {
            return "// note: " + UNPRINTABLE.matcher(note).replaceAll("?");
        }
        if (expectation == null) {
            return cursor.callNumber() + " " + cursor.action();
        }
        StringJoiner text = new StringJoiner(
                ", ", "// expect ", expectation.profile() == null ? "" : " under " + expectation.profile());
        expectation
                .values()
                .forEach((measure, value) -> text.add(measure + " = " + measure.format(expectation.call(), value)));
        return text.toString();
    }
}
