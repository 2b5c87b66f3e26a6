package jglide.traces.format;

import com.github.luben.zstd.EndDirective;
import com.github.luben.zstd.ZstdCompressCtx;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import jglide.api.Board;
import jglide.traces.codec.NativeCode;

/** Writes the chunks of a binary trace: decides where chunks and segments end, compresses them, and keeps the index. */
abstract class BinaryWriter {
    /** The sizes after which the next call starts a chunk, or a segment. They leave room for that call. */
    private static final int FULL_CHUNK = 1 << 19, FULL_SEGMENT = 16 << 20;

    private static final int WINDOW_LOG = 22;

    /** The quick levels would pass over the short repeats that textures and vertices are made of. */
    private static final int MIN_MATCH = 5;

    /** A trace of one chunk is small enough to pack at zstd's slowest level. */
    private static final int BEST_LEVEL = 19, BEST_WINDOW_LOG = 20, WORTH_THE_BEST = 1 << 16;

    private final OutputStream out;
    private final Chunk chunk = new Chunk();

    private final Bytes packed = new Bytes(), index = new Bytes();
    private final ZstdCompressCtx zstd;
    private final ByteBuffer source = ByteBuffer.allocateDirect(1 << 17), target = ByteBuffer.allocateDirect(1 << 17);
    private final int level;
    long frames, calls, entries;
    private long offset, segmentBytes;
    private boolean newSegment = true, closed;

    /** Writes the header to a stream, which is closed with the writer. The level is zstd's. */
    BinaryWriter(OutputStream out, int version, Board board, String extras, int level) throws IOException {
        NativeCode.ZSTD.load();
        this.out = out;
        this.level = level;
        out.write(BinaryFormat.MAGIC);
        offset = BinaryFormat.MAGIC.length;
        for (int number : new int[] {version, board.frameBufferMB(), board.tmus(), board.textureMB()}) {
            packed.putNumber(number);
        }
        packed.putText(extras);
        writeChunk(BinaryFormat.HEAD, packed);
        zstd = new ZstdCompressCtx();
        startCompressing();
    }

    /** Returns roughly how many bytes the chunk has so far. */
    abstract int chunkSize();

    /** Returns the parts of the chunk in their order, which stay as they are until {@link #startChunk}. */
    abstract List<Bytes> finishChunk();

    abstract void startChunk();

    /** Forgets what entries share with earlier ones. */
    void forgetSegment() {}

    /** Ends the chunk or the segment if it is full. A segment starts with a call, since an expectation needs the one before it. */
    final void makeRoom(boolean forCall) throws IOException {
        if (closed) {
            throw new IOException("the trace has been closed");
        }
        if (chunkSize() >= FULL_CHUNK) {
            endChunk();
        }
        if (forCall && segmentBytes >= FULL_SEGMENT) {
            startSegment();
        }
    }

    public final void flush() throws IOException {
        if (!closed) {
            endChunk();
            out.flush();
        }
    }

    public final void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        try (out;
                zstd) {
            if (newSegment && chunkSize() > WORTH_THE_BEST && chunkSize() < FULL_CHUNK) {
                zstd.reset();
                zstd.setLevel(BEST_LEVEL).setWindowLog(BEST_WINDOW_LOG);
            }
            endChunk();
            long indexOffset = offset;
            writeChunk(BinaryFormat.INDEX, index);
            packed.putFixed((int) indexOffset);
            packed.putFixed((int) (indexOffset >> Integer.SIZE));
            writeChunk(BinaryFormat.END, packed);
        }
    }

    final void startSegment() throws IOException {
        endChunk();
        for (long number : new long[] {offset, frames, calls, entries}) {
            index.putNumber(number);
        }
        forgetSegment();
        startCompressing();
        segmentBytes = 0;
        newSegment = true;
    }

    private void startCompressing() {
        zstd.reset();
        zstd.setLevel(level).setWindowLog(WINDOW_LOG).setMinMatch(MIN_MATCH);
    }

    final void endChunk() throws IOException {
        if (chunkSize() == 0) {
            return;
        }
        List<Bytes> parts = finishChunk();
        int size = 0;
        for (Bytes part : parts) {
            size += part.size();
        }
        packed.putNumber(size);
        for (Bytes part : parts) {
            // A flush starts a new block, with Huffman codes that suit the next part.
            compress(part, part == parts.getFirst() ? EndDirective.CONTINUE : EndDirective.FLUSH);
        }
        writeChunk(newSegment ? BinaryFormat.SEGMENT : BinaryFormat.MORE, packed);
        startChunk();
        segmentBytes += size;
        newSegment = false;
    }

    private void compress(Bytes part, EndDirective end) {
        for (int at = 0; at < part.size(); ) {
            int length = Math.min(source.capacity(), part.size() - at);
            source.clear().put(part.array(), at, length).flip();
            at += length;
            EndDirective directive = at == part.size() ? end : EndDirective.CONTINUE;
            boolean flushed;
            do {
                flushed = zstd.compressDirectByteBufferStream(target.clear(), source, directive);
                int start = packed.extend(target.position());
                target.get(0, packed.array(), start, target.position());
            } while (source.hasRemaining() || directive == EndDirective.FLUSH && !flushed);
        }
    }

    private void writeChunk(byte kind, Bytes content) throws IOException {
        offset = chunk.write(out, offset, kind, content);
        content.resize(0);
    }
}
