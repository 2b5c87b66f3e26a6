package jglide.traces;

import java.io.IOException;
import jglide.traces.expect.Expectation;
import org.jspecify.annotations.Nullable;

/** Steps through a trace's entries one at a time, in constant memory, and knows their frame and call numbers. */
public final class TraceCursor implements EntryCursor {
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

    @Override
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

    @Override
    public boolean isCall() {
        return call() != null;
    }

    @Override
    public boolean endsFrame() {
        return call() == Call.grBufferSwap;
    }

    @Override
    public Action action() {
        return invocation();
    }

    /** Returns the entry's call, or null if it is none. */
    public @Nullable Call call() {
        return entries.call(entry);
    }

    @Override
    public @Nullable String note() {
        return entries.note(entry);
    }

    @Override
    public @Nullable Expectation expectation() {
        return entries.expectation(entry);
    }

    /** Returns a lasting copy of the entry, which must be a call. */
    public Invocation invocation() {
        return Invocation.copyOf(entries, entry);
    }

    @Override
    public long frame() {
        return note() != null ? frames : frameOfCall;
    }

    /** Returns the entry's line. */
    public long line() {
        return entries.line(entry);
    }

    @Override
    public long frames() {
        return frames;
    }

    @Override
    public long calls() {
        return calls;
    }

    @Override
    public void execute(TracePlayer player) {
        ((Player) player).execute(entries, entry, entry + 1);
    }

    @Override
    public void copyTo(TraceWriter writer) throws IOException {
        ((CallWriter) writer).write(entries, entry);
    }
}
