package jglide.traces.format;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import jglide.api.Board;
import jglide.traces.Call;
import jglide.traces.CallWriter;
import jglide.traces.TraceBuffer;

/** Writes a binary trace of Glide calls. */
final class BinaryCallWriter extends BinaryWriter implements CallWriter {
    /** One call adds at most two blobs. */
    private static final int FULL_BLOBS = BinaryFormat.SEGMENT_BLOBS - 2;

    private final EntryEncoder encoder = new EntryEncoder();

    BinaryCallWriter(OutputStream out, Board board, String extras, int level) throws IOException {
        super(out, BinaryFormat.CALLS_VERSION, board, extras, level);
    }

    @Override
    public void write(TraceBuffer buffer, int entry) throws IOException {
        Call call = buffer.call(entry);
        makeRoom(call != null);
        if (call != null) {
            if (encoder.blobs() >= FULL_BLOBS) {
                startSegment();
            }
            encoder.call(call, buffer, entry);
            calls++;
            frames += call == Call.grBufferSwap ? 1 : 0;
        } else if (buffer.note(entry) != null) {
            encoder.note(Objects.requireNonNull(buffer.note(entry)));
        } else {
            encoder.expectation(Objects.requireNonNull(buffer.expectation(entry)));
        }
        entries++;
    }

    @Override
    int chunkSize() {
        return encoder.size();
    }

    @Override
    List<Bytes> finishChunk() {
        return encoder.finishChunk();
    }

    @Override
    void startChunk() {
        encoder.startChunk();
    }

    @Override
    void forgetSegment() {
        encoder.startSegment();
    }
}
