package jglide.traces;

import java.io.IOException;
import jglide.traces.expect.Expectation;
import org.jspecify.annotations.Nullable;

/** Steps through a trace's entries one at a time, in constant memory, and knows their frame and call numbers. */
public final class TraceCursor {
    private final TraceBuffer entries = new TraceBuffer();
    private final CallReader reader;
    private int entry = -1;
    private long frames, calls, frameOfCall;

    /** Stands before the reader's first entry. */
    public TraceCursor(CallReader reader) {
        this.reader = reader;
        frames = reader.start().frame();
        calls = reader.start().call();
    }

    /** Moves to the next entry, and returns whether there is one. */
    public boolean next() throws IOException {
        for (entry++; entry >= entries.size(); entry = 0) {
            entries.clear();
            if (!reader.read(entries)) {
                return false;
            }
        }
        if (call() != null) {
            calls++;
            frameOfCall = frames;
            frames += call() == Call.grBufferSwap ? 1 : 0;
        }
        return true;
    }

    /** Moves to the next call, and returns whether there is one. */
    public boolean nextCall() throws IOException {
        while (next()) {
            if (call() != null) {
                return true;
            }
        }
        return false;
    }

    /** Returns the entry's call, or null if it is none. */
    public @Nullable Call call() {
        return entries.call(entry);
    }

    /** Returns the entry's note, or null if it is none. */
    public @Nullable String note() {
        return entries.note(entry);
    }

    /** Returns the entry's expectation, or null if it is none. */
    public @Nullable Expectation expectation() {
        return entries.expectation(entry);
    }

    /** Returns a lasting copy of the entry, which must be a call. */
    public Invocation invocation() {
        return Invocation.copyOf(entries, entry);
    }

    /** Returns the entry's frame. An expectation belongs to the call before it, and a note to the call after it. */
    public long frame() {
        return note() != null ? frames : frameOfCall;
    }

    /** Returns the number, from 0, of the call that the entry is or belongs to. */
    public long callNumber() {
        return note() != null ? calls : calls - 1;
    }

    /** Returns the entry's line. */
    public long line() {
        return entries.line(entry);
    }

    /** Returns how many frames have ended, up to and with this entry. */
    public long frames() {
        return frames;
    }

    /** Returns how many calls have been made, up to and with this entry. */
    public long calls() {
        return calls;
    }

    /** Makes the entry's call, if it is one. */
    public void execute(Player player) {
        player.execute(entries, entry, entry + 1);
    }

    /** Appends the entry to a trace. */
    public void copyTo(CallWriter writer) throws IOException {
        writer.write(entries, entry);
    }
}
