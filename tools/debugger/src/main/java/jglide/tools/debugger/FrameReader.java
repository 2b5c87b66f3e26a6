package jglide.tools.debugger;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import jglide.api.Board;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.RegisterReader;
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
    private long calls;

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

    /** Returns a trace of calls that has only this one's header. */
    byte[] header() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        if (reader instanceof CallReader source) {
            OutputFormat.JSONL.writer(bytes, source).close();
        }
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
        CardWrites writes = new CardWrites();
        boolean whole = readPiece(source, writes);
        Frame frame = RegisterFrame.unpack(
                frames, calls, board(), whole ? RegisterFrame.pack(writes) : readRest(source, writes));
        require(frame.size(), Frame.MAX_CALLS, "calls");
        return frame;
    }

    /** A long frame waits in a file, so that one past the limit is refused before it fills the heap. */
    private byte[] readRest(RegisterReader source, CardWrites writes) throws IOException {
        try (BlobFile blobs = new BlobFile()) {
            List<BlobFile.Blob> pieces = new ArrayList<>(List.of(blobs.add(RegisterFrame.pack(writes))));
            int count = writes.size();
            for (boolean whole = false; !whole; ) {
                whole = readPiece(source, writes);
                count += writes.size();
                require(count, MAX_WRITES, "writes");
                pieces.add(blobs.add(RegisterFrame.pack(writes)));
            }
            return blobs.read(pieces.toArray(BlobFile.Blob[]::new));
        }
    }

    /** Replaces the writes with the next, and returns whether those end the frame or the stream. */
    private static boolean readPiece(RegisterReader source, CardWrites writes) throws IOException {
        writes.clear();
        while (writes.size() < PIECE_WRITES) {
            if (!source.read(writes) || writes.endsFrame()) {
                return true;
            }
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
