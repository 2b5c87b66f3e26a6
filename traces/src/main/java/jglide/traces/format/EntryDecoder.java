package jglide.traces.format;

import static jglide.traces.format.BinaryFormat.CHUNK_BYTES;
import static jglide.traces.format.BinaryFormat.EXPECTATION;
import static jglide.traces.format.BinaryFormat.FIRST_BLOB;
import static jglide.traces.format.BinaryFormat.FIRST_CALL;
import static jglide.traces.format.BinaryFormat.MEASURES;
import static jglide.traces.format.BinaryFormat.NEW_BLOB;
import static jglide.traces.format.BinaryFormat.NEW_CALL;
import static jglide.traces.format.BinaryFormat.NOTE;
import static jglide.traces.format.BinaryFormat.NULL_BLOB;
import static jglide.traces.format.BinaryFormat.PROFILES;
import static jglide.traces.format.BinaryFormat.SEGMENT_BLOBS;
import static jglide.traces.format.BinaryFormat.SEGMENT_BLOB_BYTES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.api.constants.Aspect;
import jglide.api.constants.Lod;
import jglide.api.constants.TextureFormat;
import jglide.api.declaration.Kind;
import jglide.traces.Call;
import jglide.traces.TraceBuffer;
import jglide.traces.call.CallParameter;
import jglide.traces.codec.Limits;
import jglide.traces.codec.Malformed;
import jglide.traces.codec.TracedCalls;
import jglide.traces.expect.Expectation;
import jglide.traces.expect.Measure;
import org.jspecify.annotations.Nullable;

/** Turns the unpacked content of a binary trace's chunks into entries. It trusts no number in it. */
final class EntryDecoder {
    private final Bytes in;
    private final VertexColumns table = new VertexColumns();
    private final Vertex vertex = new Vertex();

    /** The handles of the vertices that this run has stored, by their numbers. */
    private final Memo handles = new Memo();

    private final List<Call> calls = new ArrayList<>();
    private final List<byte[]> blobs = new ArrayList<>();
    private @Nullable Call lastCall;
    private int segmentBlobBytes, nextBlob, blobsEnd, usedVertices;

    EntryDecoder(Bytes in) {
        this.in = in;
    }

    void startSegment() {
        calls.clear();
        blobs.clear();
        segmentBlobBytes = 0;
    }

    void startChunk() throws Malformed {
        nextBlob = in.skip(in.next(CHUNK_BYTES, "the size of the blobs"));
        blobsEnd = in.position();
        table.read(in);
        usedVertices = 0;
    }

    /** Hears that the next entries go to another buffer, or to one that has changed. */
    void startRun() {
        handles.clear();
    }

    /** Appends the next entry, and returns its call if it is one. */
    @Nullable
    Call entry(TraceBuffer into, long line) throws Malformed {
        int code = in.next(FIRST_CALL - 1L + calls.size(), "the code of an entry");
        if (code == NOTE) {
            into.addNote(Limits.note(in.nextText()), line);
            return null;
        }
        if (code == EXPECTATION) {
            into.addExpectation(expectation(), line);
            return null;
        }
        Call call = code == NEW_CALL ? newCall() : calls.get(code - FIRST_CALL);
        int entry = into.addCall(call, line);
        List<CallParameter> parameters = call.parameters();
        for (int index = 0; index < parameters.size(); index++) {
            Kind kind = parameters.get(index).kind();
            into.setWord(
                    entry,
                    index,
                    kind == Kind.BYTES_OUT
                            ? Limits.outputBytes(call, parameters.get(index), into, entry)
                            : word(kind, into));
        }
        lastCall = call;
        return call;
    }

    private Call newCall() throws Malformed {
        String name = in.nextText();
        Call call = TracedCalls.named(name);
        if (call == null || calls.contains(call)) {
            throw new Malformed("unknown or repeated call " + Malformed.quote(name));
        }
        calls.add(call);
        return call;
    }

    private Expectation expectation() throws Malformed {
        Call call = lastCall;
        if (call == null) {
            throw new Malformed("an expectation is about the call before it, and there is none");
        }
        int flags = in.next((PROFILES.size() + 1L << MEASURES.size()) - 1, "the flags of an expectation");
        Map<Measure, Integer> values = new EnumMap<>(Measure.class);
        for (int bit = 0; bit < MEASURES.size(); bit++) {
            if ((flags >> bit & 1) != 0) {
                values.put(MEASURES.get(bit), in.nextFixed());
            }
        }
        if (call.result() == Kind.BOOL && (values.getOrDefault(Measure.RESULT, 0) & ~1) != 0) {
            throw new Malformed("the result of " + call + " is 0 or 1");
        }
        int profile = flags >> MEASURES.size();
        return Malformed.unlessRefused(
                () -> new Expectation(call, profile == 0 ? null : PROFILES.get(profile - 1), values));
    }

    private int word(Kind kind, TraceBuffer into) throws Malformed {
        return switch (kind) {
            case VERTEX -> vertex(into);
            case CONSTANT, U32, I32 -> in.nextWord();
            case BOOL -> in.next(1, "a boolean");
            case U8 -> in.next(0xFF, "a byte");
            case U16 -> in.next(0xFFFF, "a 16-bit number");
            case I16 -> (short) in.next(0xFFFF, "a 16-bit number");
            case F32 -> in.nextFixed();
            case STATE, STATE_OUT -> in.next(Limits.SLOTS - 1, "a slot");
            case VERTICES -> into.store(vertices(into));
            case INDICES -> into.store(indices());
            case TEX_INFO ->
                into.store(new TexInfo(
                        new Lod(in.nextWord()),
                        new Lod(in.nextWord()),
                        new Aspect(in.nextWord()),
                        new TextureFormat(in.nextWord()),
                        blob()));
            case BYTES, BYTES_POINTER -> into.store(blob());
            default -> 0;
        };
    }

    private int vertex(TraceBuffer into) throws Malformed {
        int index = usedVertices - in.next(usedVertices, "the distance to a vertex");
        if (index == usedVertices && usedVertices++ == table.count()) {
            throw new Malformed("it uses more vertices than it has");
        }
        int handle = handles.get(index);
        if (handle == Memo.UNKNOWN) {
            table.get(index, vertex);
            handle = into.storeVertex(vertex);
            handles.put(index, handle);
        }
        return handle;
    }

    private Vertex[] vertices(TraceBuffer into) throws Malformed {
        Vertex[] vertices = new Vertex[in.next(Limits.ARRAY_LENGTH, "the length of an array")];
        for (int i = 0; i < vertices.length; i++) {
            vertices[i] = into.vertex(vertex(into));
        }
        return vertices;
    }

    private int[] indices() throws Malformed {
        int[] indices = new int[in.next(Limits.ARRAY_LENGTH, "the length of an array")];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = in.nextWord();
        }
        return indices;
    }

    private byte @Nullable [] blob() throws Malformed {
        int code = in.next(FIRST_BLOB - 1L + blobs.size(), "the code of a blob");
        if (code != NEW_BLOB) {
            return code == NULL_BLOB ? null : blobs.get(code - FIRST_BLOB);
        }
        int length = in.next(Math.min(Limits.BLOB_BYTES, blobsEnd - nextBlob), "the length of a blob");
        segmentBlobBytes += length;
        if (segmentBlobBytes > SEGMENT_BLOB_BYTES || blobs.size() == SEGMENT_BLOBS) {
            throw new Malformed("over a limit: a segment may store " + SEGMENT_BLOBS + " blobs of " + SEGMENT_BLOB_BYTES
                    + " bytes in all");
        }
        blobs.add(Arrays.copyOfRange(in.array(), nextBlob, nextBlob + length));
        nextBlob += length;
        return blobs.getLast();
    }
}
