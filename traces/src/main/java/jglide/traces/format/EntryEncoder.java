package jglide.traces.format;

import static jglide.traces.format.BinaryFormat.EXPECTATION;
import static jglide.traces.format.BinaryFormat.FIRST_BLOB;
import static jglide.traces.format.BinaryFormat.FIRST_CALL;
import static jglide.traces.format.BinaryFormat.NEW_BLOB;
import static jglide.traces.format.BinaryFormat.NEW_CALL;
import static jglide.traces.format.BinaryFormat.NOTE;
import static jglide.traces.format.BinaryFormat.NULL_BLOB;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.api.declaration.Kind;
import jglide.traces.Call;
import jglide.traces.TraceBuffer;
import jglide.traces.call.CallParameter;
import jglide.traces.codec.Limits;
import jglide.traces.codec.Malformed;
import jglide.traces.expect.Expectation;
import org.jspecify.annotations.Nullable;

/** Turns entries into the content of a binary trace's chunks, before compression. */
final class EntryEncoder {
    /** A key whose hash the processor computes. Its order keeps look-ups quick even if a trace makes hashes collide. */
    private record Blob(int hash, ByteBuffer bytes) implements Comparable<Blob> {
        static Blob of(byte[] bytes) {
            CRC32C crc = new CRC32C();
            crc.update(bytes);
            return new Blob((int) crc.getValue(), ByteBuffer.wrap(bytes));
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Blob blob && bytes.equals(blob.bytes);
        }

        @Override
        public int hashCode() {
            return hash;
        }

        @Override
        public int compareTo(Blob other) {
            return bytes.compareTo(other.bytes);
        }
    }

    private final Bytes blobBytes = new Bytes(), vertexBytes = new Bytes(), entryBytes = new Bytes();
    private final VertexColumns vertices = new VertexColumns();
    private final Map<Blob, Integer> blobs = new HashMap<>();
    private final int[] codes = new int[Call.values().length];
    private final Bytes counts = new Bytes();
    private int nextCode = FIRST_CALL;

    void startSegment() {
        blobs.clear();
        Arrays.fill(codes, 0);
        nextCode = FIRST_CALL;
    }

    /** Returns roughly how many bytes the chunk has so far. */
    int size() {
        return blobBytes.size() + entryBytes.size() + 16 * vertices.count();
    }

    int blobs() {
        return blobs.size();
    }

    /** Returns the parts of the chunk in their order, which stay as they are until {@link #startChunk}. */
    List<Bytes> finishChunk() {
        counts.putNumber(blobBytes.size());
        vertices.write(vertexBytes);
        return List.of(counts, blobBytes, vertexBytes, entryBytes);
    }

    void startChunk() {
        for (Bytes part : List.of(counts, blobBytes, vertexBytes, entryBytes)) {
            part.resize(0);
        }
    }

    void note(String text) throws Malformed {
        Limits.note(text);
        entryBytes.putNumber(NOTE);
        entryBytes.putText(text);
    }

    void expectation(Expectation expectation) {
        entryBytes.putNumber(EXPECTATION);
        ExpectationCodec.write(expectation, entryBytes);
    }

    void call(Call call, TraceBuffer entries, int entry) throws Malformed {
        Limits.check(call, entries, entry);
        if (codes[call.ordinal()] == 0) {
            codes[call.ordinal()] = nextCode++;
            entryBytes.putNumber(NEW_CALL);
            entryBytes.putText(call.name());
        } else {
            entryBytes.putNumber(codes[call.ordinal()]);
        }
        List<CallParameter> parameters = call.parameters();
        for (int index = 0; index < parameters.size(); index++) {
            Kind kind = parameters.get(index).kind();
            if (kind.isRecorded()) {
                argument(kind, entries.word(entry, index), entries);
            }
        }
    }

    private void argument(Kind kind, int word, TraceBuffer entries) {
        switch (kind) {
            case VERTEX -> vertex(entries.vertex(word));
            case F32 -> entryBytes.putFixed(word);
            case I16 -> entryBytes.putWord(word & 0xFFFF);
            case VERTICES -> {
                entryBytes.putNumber(entries.vertices(word).length);
                for (Vertex vertex : entries.vertices(word)) {
                    vertex(vertex);
                }
            }
            case INDICES -> {
                entryBytes.putNumber(entries.indices(word).length);
                for (int index : entries.indices(word)) {
                    entryBytes.putWord(index);
                }
            }
            case TEX_INFO -> {
                TexInfo info = entries.texInfo(word);
                entryBytes.putWord(info.smallLod().value());
                entryBytes.putWord(info.largeLod().value());
                entryBytes.putWord(info.aspect().value());
                entryBytes.putWord(info.format().value());
                blob(info.data());
            }
            case BYTES, BYTES_POINTER -> blob(entries.bytes(word));
            default -> entryBytes.putWord(word);
        }
    }

    private void vertex(Vertex vertex) {
        int next = vertices.count();
        entryBytes.putNumber(next - vertices.add(vertex));
    }

    private void blob(byte @Nullable [] blob) {
        if (blob == null) {
            entryBytes.putNumber(NULL_BLOB);
            return;
        }
        Integer known = blobs.putIfAbsent(Blob.of(blob), blobs.size());
        if (known == null) {
            entryBytes.putNumber(NEW_BLOB);
            entryBytes.putNumber(blob.length);
            blobBytes.putAll(blob);
        } else {
            entryBytes.putNumber(FIRST_BLOB + (long) known);
        }
    }
}
