package jglide.traces.format;

import static jglide.traces.format.BinaryFormat.CHUNK_BYTES;
import static jglide.traces.format.BinaryFormat.FIRST_BLOB;
import static jglide.traces.format.BinaryFormat.FIRST_CALL;
import static jglide.traces.format.BinaryFormat.NEW_BLOB;
import static jglide.traces.format.BinaryFormat.NEW_CALL;
import static jglide.traces.format.BinaryFormat.NOTE;
import static jglide.traces.format.BinaryFormat.NULL_BLOB;
import static jglide.traces.format.BinaryFormat.SEGMENT_BLOBS;
import static jglide.traces.format.BinaryFormat.SEGMENT_BLOB_BYTES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.api.constants.Aspect;
import jglide.api.constants.Lod;
import jglide.api.constants.TextureFormat;
import jglide.api.declaration.Kind;
import jglide.traces.Call;
import jglide.traces.TraceBuffer;
import jglide.traces.codec.Limits;
import jglide.traces.codec.Malformed;
import jglide.traces.codec.TracedCalls;
import org.jspecify.annotations.Nullable;

/** Turns the unpacked content of a binary trace's chunks into entries. It trusts no number in it. */
final class EntryDecoder {
    /** The most entries in one read. They stay in the processor's cache until they are played. */
    private static final int BATCH = 2048;

    /** The most parameters of a call. */
    private static final int MOST_WORDS = 16;

    private static final long NO_NUMBER = -1;

    /** A call that the segment has named, with the largest value of each parameter that is stored as a plain number. */
    private record Layout(Call call, Kind[] kinds, long[] limits) {
        static Layout of(Call call) {
            Kind[] kinds = new Kind[call.parameters().size()];
            long[] limits = new long[kinds.length];
            for (int index = 0; index < kinds.length; index++) {
                kinds[index] = call.parameters().get(index).kind();
                limits[index] = switch (kinds[index]) {
                    case CONSTANT, U32, I32 -> 0xFFFFFFFFL;
                    case BOOL -> 1;
                    case U8 -> 0xFF;
                    case U16 -> 0xFFFF;
                    case STATE, STATE_OUT -> Limits.SLOTS - 1;
                    default -> NO_NUMBER;
                };
            }
            return new Layout(call, kinds, limits);
        }
    }

    private final Bytes in;
    private final VertexColumnReader columns = new VertexColumnReader();
    private final List<Layout> calls = new ArrayList<>();
    private final List<byte[]> blobs = new ArrayList<>();
    private final int[] words = new int[MOST_WORDS];
    private Vertex[] vertices = {};
    private @Nullable Call lastCall;
    private int segmentBlobBytes, nextBlob, blobsEnd, usedVertices, firstHandle;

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
        vertices = columns.read(in);
        usedVertices = 0;
    }

    /** Appends some of the chunk's entries, from a line on, and returns whether the last of them ends a frame. */
    boolean readFrame(TraceBuffer into, long firstLine) throws Malformed {
        firstHandle = into.shareVertices(vertices);
        for (int count = 0; count < BATCH && in.hasMore(); count++) {
            if (entry(into, firstLine + count)) {
                return true;
            }
        }
        return false;
    }

    private boolean entry(TraceBuffer into, long line) throws Malformed {
        int code = in.next(FIRST_CALL - 1L + calls.size(), "the code of an entry");
        if (code < NEW_CALL) {
            remark(code, into, line);
            return false;
        }
        Layout layout = code == NEW_CALL ? newCall() : calls.get(code - FIRST_CALL);
        long[] limits = layout.limits;
        for (int index = 0; index < limits.length; index++) {
            if (limits[index] != NO_NUMBER) {
                words[index] = in.next(limits[index], "an argument");
            } else if (layout.kinds[index] == Kind.VERTEX) {
                words[index] = firstHandle + vertex();
            } else {
                words[index] = word(layout, index, into);
            }
        }
        into.addCall(layout.call, words, limits.length, line);
        lastCall = layout.call;
        return layout.call == Call.grBufferSwap;
    }

    private void remark(int code, TraceBuffer into, long line) throws Malformed {
        if (code == NOTE) {
            into.addNote(Limits.note(in.nextText()), line);
        } else {
            into.addExpectation(ExpectationCodec.read(in, lastCall), line);
        }
    }

    private Layout newCall() throws Malformed {
        String name = in.nextText();
        Call call = TracedCalls.named(name);
        for (Layout named : calls) {
            call = named.call == call ? null : call;
        }
        if (call == null) {
            throw new Malformed("unknown or repeated call " + Malformed.quote(name));
        }
        calls.add(Layout.of(call));
        return calls.getLast();
    }

    private int word(Layout layout, int index, TraceBuffer into) throws Malformed {
        return switch (layout.kinds[index]) {
            case I16 -> (short) in.next(0xFFFF, "an argument");
            case F32 -> in.nextFixed();
            case BYTES_OUT -> Limits.outputBytes(layout.call, index, parameter -> words[parameter]);
            case VERTICES -> into.store(polygon());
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

    private int vertex() throws Malformed {
        int distance = in.next(usedVertices, "the distance to a vertex"), index = usedVertices - distance;
        // Counts a new vertex, at distance 0, without a branch.
        usedVertices += distance - 1 >>> 31;
        if (index == vertices.length) {
            throw new Malformed("it uses more vertices than it has");
        }
        return index;
    }

    private Vertex[] polygon() throws Malformed {
        Vertex[] polygon = new Vertex[in.next(Limits.ARRAY_LENGTH, "the length of an array")];
        for (int i = 0; i < polygon.length; i++) {
            polygon[i] = vertices[vertex()];
        }
        return polygon;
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
