package jglide.traces.card;

import java.io.IOException;
import java.util.Objects;
import jglide.traces.TraceWriter;
import jglide.traces.expect.Expectation;
import org.jspecify.annotations.Nullable;

/**
 * A note or an expectation among the accesses to a card.
 *
 * @param position how many accesses of its run come before it
 * @param note its text, or null if it is an expectation
 * @param expectation the checksums of the frame that has just ended, or null if it is a note
 * @param line its line in a text trace, or 0
 */
public record Remark(
        int position, @Nullable String note, @Nullable Expectation expectation, long line) {
    /** Appends it to a trace. */
    public void copyTo(TraceWriter writer) throws IOException {
        if (note != null) {
            writer.note(note);
        } else {
            writer.expect(Objects.requireNonNull(expectation));
        }
    }
}
