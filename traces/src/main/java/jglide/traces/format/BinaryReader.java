package jglide.traces.format;

import com.github.luben.zstd.ZstdDecompressCtx;
import com.github.luben.zstd.ZstdException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import jglide.api.Board;
import jglide.traces.CallReader;
import jglide.traces.TraceBuffer;
import jglide.traces.TraceException;
import jglide.traces.TracePosition;
import jglide.traces.codec.Malformed;
import org.jspecify.annotations.Nullable;

/** Reads a binary trace. No entry of a chunk is handed out before its checksums hold. */
final class BinaryReader implements CallReader {

    private final Chunk chunk = new Chunk();
    private final Bytes packed = new Bytes(), content = new Bytes();
    private final EntryDecoder decoder = new EntryDecoder(content);
    private final ByteBuffer source = ByteBuffer.allocateDirect(1 << 16), target = ByteBuffer.allocateDirect(1 << 17);
    private final InputStream in;
    private final String name, extras;
    private TracePosition start = TracePosition.START;
    private final Board board;
    private final ZstdDecompressCtx zstd;
    private long offset, nextOffset = BinaryFormat.MAGIC.length, frames, entries;
    private boolean inSegment, ended;
    private @Nullable String cutOff;

    BinaryReader(InputStream in, String name) throws TraceException {
        this.in = in;
        this.name = name;
        try {
            board = readHead();
            String keys = packed.nextText();
            extras = keys.isEmpty() ? keys : TextHeader.requireExtras(keys);
        } catch (IOException | IllegalArgumentException e) {
            throw new TraceException(name, "header: " + cause(e));
        }
        zstd = new ZstdDecompressCtx();
    }

    @Override
    public Board board() {
        return board;
    }

    @Override
    public @Nullable String cutOff() {
        return cutOff;
    }

    @Override
    public TracePosition start() {
        return start;
    }

    @Override
    public String headerExtras() {
        return extras;
    }

    @Override
    public boolean read(TraceBuffer into) throws TraceException {
        try {
            while (!content.hasMore()) {
                if (ended) {
                    return false;
                }
                nextChunk();
            }
            int before = into.size();
            // An entry has the line that it would have in a text trace.
            frames += decoder.readFrame(into, 2 + entries) ? 1 : 0;
            entries += into.size() - before;
            return true;
        } catch (IOException | ZstdException e) {
            throw new TraceException(name, "the chunk at byte " + offset + ", in frame " + frames + ": " + cause(e));
        }
    }

    /** Passes over the rest of the file up to a segment that the index lists. */
    void skipTo(long segment, TracePosition position) throws IOException {
        in.skipNBytes(segment - nextOffset);
        nextOffset = segment;
        start = position;
        frames = position.frame();
        entries = position.entry();
    }

    @Override
    public void close() throws IOException {
        zstd.close();
        in.close();
    }

    private Board readHead() throws IOException {
        byte[] magic = in.readNBytes(BinaryFormat.MAGIC.length);
        if (!Arrays.equals(magic, Arrays.copyOf(BinaryFormat.MAGIC, magic.length))) {
            throw new Malformed("it is damaged, as by a copy in text mode");
        }
        if (readChunk() != BinaryFormat.HEAD) {
            throw new Malformed("it is missing");
        }
        long version = packed.nextNumber();
        if (version != BinaryFormat.VERSION) {
            throw Malformed.version(version, BinaryFormat.VERSION);
        }
        return new Board(packed.nextWord(), packed.nextWord(), packed.nextWord());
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
            decoder.startSegment();
            inSegment = true;
        }
        if (kind == BinaryFormat.SEGMENT || kind == BinaryFormat.MORE && inSegment) {
            unpack();
            decoder.startChunk();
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

    private static String cause(Exception failure) {
        return switch (failure) {
            case ZstdException _ -> "it cannot be unpacked: " + failure.getMessage();
            case IOException e -> Malformed.describe(e);
            default -> String.valueOf(failure.getMessage());
        };
    }
}
