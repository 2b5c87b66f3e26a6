package jglide.traces.format;

import com.github.luben.zstd.ZstdDecompressCtx;
import com.github.luben.zstd.ZstdException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import jglide.api.Board;
import jglide.traces.TraceException;
import jglide.traces.TracePosition;
import jglide.traces.codec.Malformed;
import org.jspecify.annotations.Nullable;

/** Reads the chunks of a binary trace. No entry of a chunk is handed out before its checksums hold. */
abstract class BinaryReader {
    final Bytes content = new Bytes();
    long frames;

    private final Chunk chunk = new Chunk();
    private final Bytes packed = new Bytes();
    private final ByteBuffer source = ByteBuffer.allocateDirect(1 << 16), target = ByteBuffer.allocateDirect(1 << 17);
    private final InputStream in;
    private final String name;
    private final BinaryHead head;
    private TracePosition start = TracePosition.START;

    private final ZstdDecompressCtx zstd;
    private long offset, nextOffset;
    private boolean inSegment, ended;
    private @Nullable String cutOff;

    BinaryReader(InputStream in, String name, BinaryHead head) {
        this.in = in;
        this.name = name;
        this.head = head;
        nextOffset = head.end();
        zstd = new ZstdDecompressCtx();
    }

    /** Starts on the {@link #content} of a chunk, which may be the first of a segment. */
    abstract void startChunk(boolean startsSegment) throws Malformed;

    /** Returns whether the chunk has entries that have not been handed out. */
    abstract boolean hasMore();

    public final Board board() {
        return head.board();
    }

    public final @Nullable String cutOff() {
        return cutOff;
    }

    public final TracePosition start() {
        return start;
    }

    public final String headerExtras() {
        return head.extras();
    }

    /** Reads on until a chunk has entries, and returns false if the trace ends first. */
    final boolean findEntries() throws TraceException {
        try {
            while (!hasMore() && !ended) {
                nextChunk();
            }
            return hasMore();
        } catch (IOException e) {
            throw failure(Malformed.describe(e));
        } catch (ZstdException e) {
            throw failure("it cannot be unpacked: " + e.getMessage());
        }
    }

    final TraceException failure(String cause) {
        return new TraceException(name, "the chunk at byte " + offset + ", in frame " + frames + ": " + cause);
    }

    /** Passes over the rest of the file up to a segment that the index lists. */
    final void skipTo(long segment, TracePosition position) throws IOException {
        in.skipNBytes(segment - nextOffset);
        nextOffset = segment;
        start = position;
        frames = position.frame();
    }

    public final void close() throws IOException {
        zstd.close();
        in.close();
    }

    private byte readChunk() throws IOException {
        offset = nextOffset;
        byte kind = chunk.read(in, offset, packed);
        nextOffset += Chunk.HEADER_BYTES + packed.size();
        return kind;
    }

    private void nextChunk() throws IOException {
        byte kind;
        try {
            kind = readChunk();
        } catch (EOFException e) {
            ended = true;
            cutOff = Malformed.cutOff("trace", "at byte " + offset, frames);
            return;
        }
        if (kind == BinaryFormat.SEGMENT) {
            zstd.reset();

            inSegment = true;
        }
        if (kind == BinaryFormat.SEGMENT || kind == BinaryFormat.MORE && inSegment) {
            unpack();
            startChunk(kind == BinaryFormat.SEGMENT);
        } else if (kind == BinaryFormat.END) {
            ended = true;
            if (in.read() >= 0) {
                throw new Malformed("it ends the trace, but the file goes on");
            }
        } else if (kind != BinaryFormat.INDEX) {
            throw new Malformed("a chunk of kind " + (kind & 0xFF) + " has no place here");
        }
    }

    /** Takes memory only as zstd fills it, whatever size the chunk claims. */
    private void unpack() throws Malformed {
        int size = packed.next(BinaryFormat.CHUNK_BYTES, "the size of a chunk's content");
        content.resize(0);
        while (packed.hasMore()) {
            int length = Math.min(source.capacity(), packed.size() - packed.position());
            source.clear().put(packed.array(), packed.skip(length), length).flip();
            do {
                zstd.decompressDirectByteBufferStream(target.clear(), source);
                if (target.position() > size - content.size()) {
                    throw new Malformed("it holds more than the " + size + " bytes that it claims");
                }
                int start = content.extend(target.position());
                target.get(0, content.array(), start, target.position());
            } while (source.hasRemaining() || !target.hasRemaining());
        }
        if (content.size() < size) {
            throw new Malformed("it holds fewer than the " + size + " bytes that it claims");
        }
    }
}
