package jglide.bridge.channel;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import jglide.api.DrawCalls;
import jglide.api.GlideState;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.api.constants.Aspect;
import jglide.api.constants.Lod;
import jglide.api.constants.TextureFormat;
import jglide.traces.Call;
import jglide.traces.call.VertexField;
import org.jspecify.annotations.Nullable;

/** Reads what {@code arguments.h} sends. Vertices and arrays are valid until the next call's are read. */
public final class Arguments {
    private static final List<VertexField> FIELDS = List.of(VertexField.values());
    private static final int VERTEX_WORDS = FIELDS.size();
    private static final int TRIANGLE = Call.grDrawTriangle.ordinal();

    /** Polygons up to this size allocate nothing. */
    private static final int KEPT_CORNERS = 32;

    private static final byte[] NO_BYTES = {};

    private final Channel channel;
    private final IntBuffer ring;
    private final Vertex[] slots = newVertices(1 << Protocol.SLOT_BITS);
    private final Vertex[][] polygons = new Vertex[KEPT_CORNERS + 1][];
    private final int[][] indexLists = new int[KEPT_CORNERS + 1][];
    private int lastPolygonCorners;

    /** The position of the ring's first word, and the indices of the piece that is at hand. */
    private int lap, at, end;

    /** Reads from a channel, from its first word on. */
    public Arguments(Channel channel) {
        this.channel = channel;
        ring = channel.region(Protocol.RING, Protocol.RING_BYTES).asIntBuffer();
        Vertex[] corners = newVertices(KEPT_CORNERS);
        Arrays.setAll(polygons, count -> Arrays.copyOf(corners, count));
        Arrays.setAll(indexLists, count -> IntStream.range(0, count).toArray());
    }

    /** Reads the first word, and refuses a library that does not speak this JVM's protocol. */
    public void checkFingerprint() throws IOException {
        if (word() != Protocol.FINGERPRINT) {
            throw otherBuild();
        }
    }

    /** Returns the position of the next word. */
    public int position() {
        return lap + at;
    }

    /** Reads a number. */
    public int word() throws IOException {
        awaitWord();
        return ring.get(at++);
    }

    /** Reads bytes, of which a null pointer has none. */
    public byte[] bytes() throws IOException {
        byte[] bytes = bytesOrNull();
        return bytes == null ? NO_BYTES : bytes;
    }

    byte @Nullable [] bytesOrNull() throws IOException {
        int length = word();
        if (length == Protocol.NULL_LENGTH) {
            return null;
        }
        ByteBuffer bytes = ByteBuffer.allocate(checked(length, Protocol.MOST_BYTES, "bytes"))
                .order(ByteOrder.LITTLE_ENDIAN);
        while (bytes.remaining() >= Integer.BYTES) {
            awaitWord();
            int count = Math.min(end - at, bytes.remaining() / Integer.BYTES);
            bytes.asIntBuffer().put(0, ring, at, count);
            bytes.position(bytes.position() + Integer.BYTES * count);
            at += count;
        }
        for (int last = bytes.hasRemaining() ? word() : 0; bytes.hasRemaining(); last >>= Byte.SIZE) {
            bytes.put((byte) last);
        }
        return bytes.array();
    }

    int length() throws IOException {
        return checked(word(), Protocol.MOST_BYTES, "bytes");
    }

    GlideState state() throws IOException {
        GlideState state = new GlideState();
        byte[] bytes = bytes();
        System.arraycopy(bytes, 0, state.bytes(), 0, Math.min(bytes.length, GlideState.BYTES));
        return state;
    }

    TexInfo texInfo() throws IOException {
        return new TexInfo(
                new Lod(word()), new Lod(word()), new Aspect(word()), new TextureFormat(word()), bytesOrNull());
    }

    /** Reads a vertex into its slot. */
    public void keepVertex() throws IOException {
        read(slotAt(at));
    }

    /** Returns the first, second or third of the kept vertices that a word names. */
    Vertex vertex(int numbers, int corner) {
        return slots[numbers >> corner * Protocol.SLOT_BITS & slots.length - 1];
    }

    private Vertex slotAt(int index) {
        return slots[Integer.divideUnsigned(index, Protocol.SLOT_WORDS) & slots.length - 1];
    }

    /** A short cut for meshes: carries out the triangles and vertices that come next, as far as they are at hand. */
    public void drawTriangles(DrawCalls target) {
        int next = at;
        for (int last = end - VERTEX_WORDS; next < last; ) {
            int code = ring.get(next);
            if (code == TRIANGLE) {
                int numbers = ring.get(next + 1);
                target.grDrawTriangle(vertex(numbers, 0), vertex(numbers, 1), vertex(numbers, 2));
                next += 2;
            } else if (code == Protocol.MESSAGE_VERTEX) {
                VertexDecoder.decode(ring, next + 1, slotAt(next + 1));
                next += 1 + VERTEX_WORDS;
            } else {
                break;
            }
        }
        at = next;
    }

    Vertex[] vertices() throws IOException {
        int count = checked(word(), Protocol.MOST_VERTICES, "vertices");
        Vertex[] polygon = count <= KEPT_CORNERS ? polygons[count] : newVertices(count);
        for (Vertex corner : polygon) {
            read(corner);
        }
        lastPolygonCorners = count;
        return polygon;
    }

    /** Returns the indices of the last polygon, whose corners the library has put in order. */
    int[] indices() {
        int count = lastPolygonCorners;
        return count <= KEPT_CORNERS
                ? indexLists[count]
                : IntStream.range(0, count).toArray();
    }

    private void read(Vertex vertex) throws IOException {
        if (end - at >= VERTEX_WORDS) {
            VertexDecoder.decode(ring, at, vertex);
            at += VERTEX_WORDS;
            return;
        }
        for (VertexField field : FIELDS) {
            field.set(vertex, Float.intBitsToFloat(word()));
        }
    }

    private void awaitWord() throws IOException {
        if (at == end) {
            int position = position(), count = channel.advance(position);
            at = position & Channel.RING_WORDS - 1;
            end = at + count;
            lap = position - at;
        }
    }

    private static Vertex[] newVertices(int count) {
        Vertex[] vertices = new Vertex[count];
        Arrays.setAll(vertices, _ -> new Vertex());
        return vertices;
    }

    private static int checked(int count, int most, String things) throws IOException {
        if (count < 0 || count > most) {
            throw damaged("a call cannot have " + Integer.toUnsignedString(count) + " " + things);
        }
        return count;
    }

    /** Describes words that the library cannot have written. */
    public static IOException damaged(String cause) {
        return new IOException(
                "the program has overwritten its Glide calls, or makes them from two threads at once: " + cause);
    }

    static IOException otherBuild() {
        return new IOException(
                "this libglide2x.so is from another build of jglide; use the one that 'jglide library' names");
    }
}
