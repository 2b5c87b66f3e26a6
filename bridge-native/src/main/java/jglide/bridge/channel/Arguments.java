package jglide.bridge.channel;

import java.io.IOException;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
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

    private final RingChannel channel;
    private final IntBuffer ring;
    private final Vertex[] slots = newVertices(1 << Protocol.SLOT_BITS);
    private final Vertex[][] polygons = new Vertex[KEPT_CORNERS + 1][];
    private final int[][] indexLists = new int[KEPT_CORNERS + 1][];
    private int lastPolygonCorners;

    private final Consumer<Vertex> watcher;

    /**
     * Reads from a channel.
     *
     * @param watcher sees the vertices of each call before it is made, but not those of {@link #drawTriangles}
     */
    public Arguments(RingChannel channel, Consumer<Vertex> watcher) {
        this.channel = channel;
        this.watcher = watcher;
        ring = channel.ring;
        Vertex[] corners = newVertices(KEPT_CORNERS);
        Arrays.setAll(polygons, count -> Arrays.copyOf(corners, count));
        Arrays.setAll(indexLists, count -> IntStream.range(0, count).toArray());
    }

    int word() throws IOException {
        return channel.word();
    }

    /** A null pointer has no bytes. */
    byte[] bytes() throws IOException {
        return Objects.requireNonNullElse(bytesOrNull(), NO_BYTES);
    }

    byte @Nullable [] bytesOrNull() throws IOException {
        return channel.bytes();
    }

    int length() throws IOException {
        return RingChannel.checked(word(), Protocol.MOST_BYTES, "bytes");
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
        read(slotAt(channel.at));
    }

    /** Returns the first, second or third of the kept vertices that a word names. */
    Vertex vertex(int numbers, int corner) {
        Vertex vertex = kept(numbers, corner);
        watcher.accept(vertex);
        return vertex;
    }

    private Vertex kept(int numbers, int corner) {
        return slots[numbers >> corner * Protocol.SLOT_BITS & slots.length - 1];
    }

    private Vertex slotAt(int index) {
        return slots[Integer.divideUnsigned(index, Protocol.SLOT_WORDS) & slots.length - 1];
    }

    /** A short cut for meshes: takes the triangles and vertices that come next, and returns whether there were any. */
    public boolean drawTriangles(DrawCalls target) {
        int first = channel.at, next = first;
        for (int last = channel.end - VERTEX_WORDS; next < last; ) {
            int code = ring.get(next);
            if (code == TRIANGLE) {
                int numbers = ring.get(next + 1);
                target.grDrawTriangle(kept(numbers, 0), kept(numbers, 1), kept(numbers, 2));
                next += 2;
            } else if (code == Protocol.MESSAGE_VERTEX) {
                VertexDecoder.decode(ring, next + 1, slotAt(next + 1));
                next += 1 + VERTEX_WORDS;
            } else {
                break;
            }
        }
        channel.at = next;
        return next != first;
    }

    Vertex[] vertices() throws IOException {
        int count = RingChannel.checked(word(), Protocol.MOST_VERTICES, "vertices");
        Vertex[] polygon = count <= KEPT_CORNERS ? polygons[count] : newVertices(count);
        for (Vertex corner : polygon) {
            read(corner);
            watcher.accept(corner);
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
        if (channel.end - channel.at >= VERTEX_WORDS) {
            VertexDecoder.decode(ring, channel.at, vertex);
            channel.at += VERTEX_WORDS;
            return;
        }
        for (VertexField field : FIELDS) {
            field.set(vertex, Float.intBitsToFloat(word()));
        }
    }

    private static Vertex[] newVertices(int count) {
        Vertex[] vertices = new Vertex[count];
        Arrays.setAll(vertices, _ -> new Vertex());
        return vertices;
    }
}
