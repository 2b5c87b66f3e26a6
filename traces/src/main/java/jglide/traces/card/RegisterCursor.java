package jglide.traces.card;

import java.io.IOException;
import java.util.List;
import jglide.traces.EntryCursor;
import jglide.traces.RegisterReader;
import jglide.traces.RegisterWriter;
import jglide.traces.TracePlayer;
import jglide.traces.TraceWriter;
import jglide.traces.expect.Expectation;
import jglide.traces.play.CardPlayer;
import org.jspecify.annotations.Nullable;

/** Steps through a register trace one entry at a time, in constant memory. */
public final class RegisterCursor implements EntryCursor {
    private final CardWrites writes = new CardWrites();
    private final RegisterReader reader;
    private @Nullable Remark remark;
    private int passedWrites, passedRemarks;
    private long frames, calls, frameOfCall;

    /** Stands before the reader's first entry. */
    public RegisterCursor(RegisterReader reader) {
        this.reader = reader;
        frames = reader.start().frame();
        calls = reader.start().call();
    }

    @Override
    public boolean next() throws IOException {
        while (passedWrites == writes.size()
                && passedRemarks == writes.remarks().size()) {
            writes.clear();
            passedWrites = 0;
            passedRemarks = 0;
            if (!reader.read(writes)) {
                return false;
            }
        }
        List<Remark> remarks = writes.remarks();
        if (passedRemarks < remarks.size() && remarks.get(passedRemarks).position() == passedWrites) {
            remark = remarks.get(passedRemarks++);
            return true;
        }
        remark = null;
        calls++;
        frameOfCall = frames;
        frames += writes.isSwap(passedWrites++) ? 1 : 0;
        return true;
    }

    @Override
    public boolean isCall() {
        return remark == null;
    }

    @Override
    public boolean endsFrame() {
        return remark == null && frames > frameOfCall;
    }

    /** Returns whether the entry is an aligned write to a triangle command. */
    public boolean drawsTriangle() {
        return remark == null
                && writes.isPlain(passedWrites - 1)
                && CardWrites.isTriangle(writes.address(passedWrites - 1));
    }

    @Override
    public CardAccess action() {
        return writes.access(passedWrites - 1);
    }

    @Override
    public @Nullable String note() {
        return remark == null ? null : remark.note();
    }

    @Override
    public @Nullable Expectation expectation() {
        return remark == null ? null : remark.expectation();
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
    public long frame() {
        return note() != null ? frames : frameOfCall;
    }

    @Override
    public void execute(TracePlayer player) throws IOException {
        if (remark == null) {
            ((CardPlayer) player).execute(writes, passedWrites - 1, passedWrites);
        }
    }

    @Override
    public void copyTo(TraceWriter writer) throws IOException {
        if (remark == null) {
            ((RegisterWriter) writer).write(writes, passedWrites - 1, passedWrites);
        } else {
            remark.copyTo(writer);
        }
    }
}
