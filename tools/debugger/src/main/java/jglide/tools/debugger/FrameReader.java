package jglide.tools.debugger;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import jglide.api.Board;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.RegisterReader;
import jglide.traces.RegisterWriter;
import jglide.traces.TraceBuffer;
import jglide.traces.TraceException;
import jglide.traces.TraceReader;
import jglide.traces.card.CardWrites;
import jglide.traces.format.OutputFormat;
import org.jspecify.annotations.Nullable;

/** Cuts a trace of either kind into frames as it is read. */
final class FrameReader implements Closeable {
    private static final int MAX_ENTRIES = 2 * Frame.MAX_CALLS, MAX_WRITES = 16 << 20, PIECE_WRITES = 1 << 20;

    private final TraceReader reader;
    private final String name;
    private int frames;
    private long calls, accesses;

    FrameReader(Source trace) throws IOException {
        reader = trace.opener().open();
        name = trace.name();
    }

    Board board() {
        return reader.board();
    }

    boolean isStream() {
        return reader instanceof RegisterReader;
    }

    String name() {
        return name;
    }

    /** Returns a trace that has only this one's header. */
    byte[] header() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        OutputFormat.JSONL.writer(bytes, reader).close();
        return bytes.toByteArray();
    }

    @Nullable
    String cutOff() {
        return reader.cutOff();
    }

    /** Returns a frame without calls at the end. It has the notes and expectations that follow the last swap. */
    Frame next() throws IOException {
        Frame frame = switch (reader) {
            case CallReader source -> readCalls(source);
            case RegisterReader source -> readWrites(source);
        };
        calls = frame.endCall();
        frames++;
        return frame;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    /** No reader gives a call after a swap in the same read. */
    private Frame readCalls(CallReader source) throws IOException {
        TraceBuffer entries = new TraceBuffer();
        Call last = null;
        for (int seen = 0, count = 0; last != Call.grBufferSwap && source.read(entries); ) {
            for (; seen < entries.size(); seen++) {
                if (entries.call(seen) != null) {
                    last = entries.call(seen);
                    count++;
                }
            }
            require(count, Frame.MAX_CALLS, "calls");
            require(seen, MAX_ENTRIES, "calls, notes and expectations");
        }
        return new CallFrame(frames, calls, entries, 0);
    }

    private Frame readWrites(RegisterReader source) throws IOException {
        CardWrites writes = RegisterFrame.newRun();
        RegisterFrame frame = readPiece(source, writes, RegisterFrame.FIRST)
                ? new RegisterFrame(frames, calls, accesses, name, board(), writes)
                : RegisterFrame.unpack(frames, calls, accesses, name, readRest(source, writes));
        require(frame.size(), Frame.MAX_CALLS, "calls");
        accesses = frame.endWrite();
        return frame;
    }

    /** A long frame is compressed as it comes, so that one past the limit is refused before it fills the heap. */
    private byte[] readRest(RegisterReader source, CardWrites writes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (RegisterWriter writer = OutputFormat.GTRACE.liveRegisterWriter(packed, board())) {
            writes.copyTo(writer);
            int count = writes.size() - RegisterFrame.FIRST;
            for (boolean whole = false; !whole; ) {
                writes.clear();
                whole = readPiece(source, writes, 0);
                count += writes.size();
                require(count, MAX_WRITES, "writes");
                writes.copyTo(writer);
            }
        }
        return packed.toByteArray();
    }

    /** Fills a run that has so many accesses already, and returns whether it reached the frame's or the trace's end. */
    private boolean readPiece(RegisterReader source, CardWrites writes, int given) throws IOException {
        while (writes.size() < PIECE_WRITES) {
            if (!source.read(writes) || (writes.size() > given && writes.endsFrame())) {
                return true;
            }
            require(writes.remarks().size(), MAX_ENTRIES, "notes and expectations");
        }
        return false;
    }

    private void require(int count, int limit, String what) throws TraceException {
        if (count > limit) {
            throw new TraceException(
                    name,
                    "over a limit: the debugger holds " + limit + " " + what + " of a frame, and frame " + frames
                            + " has more");
        }
    }
}
