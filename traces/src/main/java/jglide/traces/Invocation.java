package jglide.traces;

import java.util.Arrays;
import java.util.Objects;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.api.constants.Aspect;
import jglide.api.constants.Lod;
import jglide.api.constants.TextureFormat;
import jglide.traces.call.VertexField;
import org.jspecify.annotations.Nullable;

/** One call with its arguments, apart from any buffer. Two are equal if every bit of their arguments is. */
public final class Invocation implements Action {
    private static final int FIELDS = VertexField.values().length;

    private final Call call;

    /** A word as an {@code Integer}, vertices and indices as {@code int[]}, a texture as its shape and its data. */
    private final @Nullable Object[] arguments;

    private Invocation(Call call, @Nullable Object[] arguments) {
        this.call = call;
        this.arguments = arguments;
    }

    /** Returns a call whose arguments are all plain words. Those that are left out are 0. */
    public static Invocation of(Call call, int... words) {
        return new Invocation(
                call,
                Arrays.stream(Arrays.copyOf(words, call.parameters().size()))
                        .boxed()
                        .toArray());
    }

    /** Copies an entry, which must be a call. */
    public static Invocation copyOf(TraceBuffer entries, int entry) {
        Call call = Objects.requireNonNull(entries.call(entry), "the entry is no call");
        @Nullable Object[] arguments = new Object[call.parameters().size()];
        for (int index = 0; index < arguments.length; index++) {
            int word = entries.word(entry, index);
            arguments[index] = switch (call.parameters().get(index).kind()) {
                case VERTEX -> pack(entries.vertex(word));
                case VERTICES -> pack(entries.vertices(word));
                case INDICES -> entries.indices(word);
                case TEX_INFO -> split(entries.texInfo(word));
                case BYTES, BYTES_POINTER -> entries.bytes(word);
                default -> word;
            };
        }
        return new Invocation(call, arguments);
    }

    /** Returns the call. */
    public Call call() {
        return call;
    }

    /** Returns the word of a parameter that is a number, a boolean, a constant or a slot. */
    public int word(int parameter) {
        return (Integer) argument(parameter);
    }

    /** Returns the word of the parameter with this name. */
    public int word(String name) {
        return word(call.indexOf(name));
    }

    /** Returns one argument as {@link #toString} spells it. */
    public String argumentText(int parameter) {
        return CallText.argument(this, parameter);
    }

    /** Returns copies of a parameter's vertices, of which there may be just one. */
    public Vertex[] vertices(int parameter) {
        int[] bits = (int[]) argument(parameter);
        Vertex[] vertices = new Vertex[bits.length / FIELDS];
        for (int i = 0; i < vertices.length; i++) {
            vertices[i] = new Vertex();
            VertexField.unpack(vertices[i], bits, i * FIELDS);
        }
        return vertices;
    }

    /** Returns a parameter's indices, which must not be changed. */
    public int[] indices(int parameter) {
        return (int[]) argument(parameter);
    }

    /** Returns a parameter's bytes, which must not be changed, or null for a null pointer. */
    public byte @Nullable [] bytes(int parameter) {
        return (byte[]) arguments[parameter];
    }

    /** Returns a parameter's texture. */
    public TexInfo texInfo(int parameter) {
        Object[] parts = (Object[]) argument(parameter);
        return new TexInfo(
                (Lod) parts[0], (Lod) parts[1], (Aspect) parts[2], (TextureFormat) parts[3], (byte[]) parts[4]);
    }

    /** Appends the call to a buffer. */
    public void appendTo(TraceBuffer entries) {
        appendTo(entries, 0);
    }

    /** Appends the call to a buffer, as the entry of a line. */
    public void appendTo(TraceBuffer entries, long line) {
        int entry = entries.addCall(call, line);
        for (int index = 0; index < arguments.length; index++) {
            int word = switch (call.parameters().get(index).kind()) {
                case VERTEX -> entries.storeVertex(vertices(index)[0]);
                case VERTICES -> entries.store(vertices(index));
                case TEX_INFO -> entries.store(texInfo(index));
                case INDICES, BYTES, BYTES_POINTER -> entries.store(arguments[index]);
                default -> word(index);
            };
            entries.setWord(entry, index, word);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Invocation that && call == that.call && Arrays.deepEquals(arguments, that.arguments);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.deepHashCode(arguments) + call.ordinal();
    }

    /** Returns the call on one line, much as C would write it. */
    @Override
    public String toString() {
        return CallText.of(this);
    }

    private Object argument(int parameter) {
        return Objects.requireNonNull(arguments[parameter]);
    }

    private static @Nullable Object[] split(TexInfo info) {
        return new @Nullable Object[] {info.smallLod(), info.largeLod(), info.aspect(), info.format(), info.data()};
    }

    private static int[] pack(Vertex... vertices) {
        int[] bits = new int[vertices.length * FIELDS];
        for (int i = 0; i < vertices.length; i++) {
            VertexField.pack(vertices[i], bits, i * FIELDS);
        }
        return bits;
    }
}
