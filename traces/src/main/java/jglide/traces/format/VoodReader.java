package jglide.traces.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import jglide.api.Board;
import jglide.traces.BusWrites;
import jglide.traces.RegisterReader;
import jglide.traces.TraceException;

/** Reads a {@code .vood} register stream: a header, then entries of six words. */
final class VoodReader implements RegisterReader {
    private static final int HEADER_BYTES = 64, ENTRY_BYTES = 24, BATCH = 4096, VERSION = 1;

    // Offsets in the header, and in an entry.
    private static final int VERSION_AT = 4, FRAME_BUFFER_AT = 12, TEXTURE_AT = 16, TMUS_AT = 20;
    private static final int KIND_AT = 8, ADDRESS_AT = 12, VALUE_AT = 16, REPEATS_AT = 20;
    private static final int REGISTER_16 = 1, LFB_16 = 3, TEXTURE = 4;

    private final ByteBuffer bytes = ByteBuffer.allocate(BATCH * ENTRY_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final InputStream in;
    private final String name;
    private final Board board;
    private long entries;
    private int address, value, repeats;
    private boolean narrow;

    VoodReader(InputStream in, String name) throws IOException {
        this.in = in;
        this.name = name;
        if (in.readNBytes(bytes.array(), 0, HEADER_BYTES) < HEADER_BYTES) {
            throw new TraceException(name, "header: the file is cut off");
        }
        if (bytes.getInt(VERSION_AT) != VERSION) {
            throw new TraceException(
                    name, "header: version " + bytes.getInt(VERSION_AT) + " is unknown; jglide reads " + VERSION);
        }
        try {
            board = new Board(bytes.getInt(FRAME_BUFFER_AT), bytes.getInt(TMUS_AT), bytes.getInt(TEXTURE_AT));
        } catch (IllegalArgumentException e) {
            throw new TraceException(name, "header: " + e.getMessage());
        }
        bytes.limit(0);
    }

    @Override
    public Board board() {
        return board;
    }

    @Override
    public boolean read(BusWrites into) throws IOException {
        int added = 0;
        while (added < BATCH && (repeats > 0 || nextWrite())) {
            into.add(address, value, narrow);
            repeats--;
            added++;
            if (into.endsFrame()) {
                break;
            }
        }
        return added > 0;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    /** Decodes the next entry that is a write. Reads and markers change no frame. */
    private boolean nextWrite() throws TraceException {
        while (bytes.remaining() >= ENTRY_BYTES || refill()) {
            int at = bytes.position();
            int kind = bytes.get(at + KIND_AT) & 0xFF;
            int count = bytes.getInt(at + REPEATS_AT);
            if (kind <= TEXTURE && Integer.compareUnsigned(count, Limits.REPEATS) > 0) {
                throw failure(
                        "it repeats " + Integer.toUnsignedString(count) + " times; the limit is " + Limits.REPEATS);
            }
            bytes.position(at + ENTRY_BYTES);
            entries++;
            if (kind <= TEXTURE) {
                address = bytes.getInt(at + ADDRESS_AT);
                value = bytes.getInt(at + VALUE_AT);
                narrow = kind == REGISTER_16 || kind == LFB_16;
                repeats = Math.max(1, count);
                return true;
            }
        }
        return false;
    }

    private boolean refill() throws TraceException {
        bytes.compact();
        try {
            for (int count = 0; count >= 0 && bytes.position() < ENTRY_BYTES; ) {
                count = in.read(bytes.array(), bytes.position(), bytes.remaining());
                bytes.position(bytes.position() + Math.max(0, count));
            }
        } catch (IOException e) {
            throw failure(TraceFiles.describe(e));
        }
        bytes.flip();
        if (bytes.hasRemaining() && bytes.remaining() < ENTRY_BYTES) {
            throw failure("the file is cut off");
        }
        return bytes.hasRemaining();
    }

    private TraceException failure(String cause) {
        return new TraceException(name, "entry " + (entries + 1) + ": " + cause);
    }
}
