package jglide.traces;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.api.declaration.Kind;
import jglide.traces.call.VertexField;
import jglide.traces.expect.Expectation;
import org.jspecify.annotations.Nullable;

/**
 * A run of a trace's entries in memory: calls, notes and expectations, numbered from 0.
 *
 * <p>A call has one 32-bit word for each parameter. By its {@link Kind}, that is the value itself, the bits of a float, the
 * number of a slot of saved state, the size of a buffer to fill, or a handle to an object that this buffer stores.
 * Stored objects are shared, and must not be changed.
 */
public final class TraceBuffer {
    /** The length of a note or an expectation: its code and a handle. */
    static final int REMARK_WORDS = 2;

    private static final int NOTE = -1, EXPECTATION = -2, NULL = -1, SWAP = Call.grBufferSwap.ordinal();
    private static final Call[] CALLS = Call.values();
    private static final byte[] EMPTY = {};

    private final VertexPool vertices = new VertexPool();
    private final Vertex kept = new Vertex();
    private final List<Object> objects = new ArrayList<>();

    /** Each entry's code, which for a call is its ordinal, and then its words. Playing reads nothing else. */
    private int[] words = new int[64];

    /** Where each entry starts in {@link #words}, and where the next will. */
    private int[] starts = new int[16];

    private long[] lines = new long[16];
    private int size;

    /** Creates an empty buffer. */
    public TraceBuffer() {}

    /** Returns the number of entries. */
    public int size() {
        return size;
    }

    /** Forgets all entries and handles, and keeps the memory for the next. */
    public void clear() {
        size = 0;
        vertices.clear();
        objects.clear();
    }

    /** Returns an entry's call, or null if it is a note or an expectation. */
    public @Nullable Call call(int entry) {
        int code = code(entry);
        return code >= 0 ? CALLS[code] : null;
    }

    /** Returns an entry's text, or null if it is no note. */
    public @Nullable String note(int entry) {
        return code(entry) == NOTE ? (String) objects.get(word(entry, 0)) : null;
    }

    /** Returns what an entry expects of the last call before it, or null if it is no expectation. */
    public @Nullable Expectation expectation(int entry) {
        return code(entry) == EXPECTATION ? (Expectation) objects.get(word(entry, 0)) : null;
    }

    /** Returns the line of its file on which an entry starts, or 0 if it comes from none. */
    public long line(int entry) {
        return lines[Objects.checkIndex(entry, size)];
    }

    /** Returns the word of a call's parameter. */
    public int word(int entry, int parameter) {
        return words[position(entry, parameter)];
    }

    /** Sets the word of a call's parameter. */
    public void setWord(int entry, int parameter, int word) {
        words[position(entry, parameter)] = word;
    }

    /** Appends a call, whose words are then to be set, and returns its number. */
    public int addCall(Call call, long line) {
        if (!call.traced()) {
            throw new IllegalArgumentException("traces leave out " + call);
        }
        int entry = add(call.ordinal(), call.parameters().size(), line);
        Arrays.fill(words, starts[entry] + 1, starts[entry + 1], 0);
        return entry;
    }

    /** Appends a traced call with its words, which are the first so many of an array. */
    public void addCall(Call call, int[] arguments, int count, long line) {
        int entry = add(call.ordinal(), count, line);
        System.arraycopy(arguments, 0, words, starts[entry] + 1, count);
    }

    /** Appends a note. */
    public void addNote(String text, long line) {
        setWord(add(NOTE, 1, line), 0, store(text));
    }

    /** Appends an expectation about the last call. */
    public void addExpectation(Expectation expectation, long line) {
        setWord(add(EXPECTATION, 1, line), 0, store(expectation));
    }

    /** Stores a copy of a vertex, and returns its handle. */
    public int storeVertex(Vertex vertex) {
        return vertices.store(vertex);
    }

    /** Stores a copy of a vertex with only some fields, which are bits in the order of {@link VertexField}. */
    int storeVertex(Vertex vertex, int fields) {
        return storeVertex(VertexField.keep(vertex, fields, kept));
    }

    /** Stores vertices without copying them, and returns the first one's handle. The others follow it. */
    public int shareVertices(Vertex[] shared) {
        return vertices.share(shared);
    }

    /** Takes over an array or a {@link TexInfo}, and returns its handle. */
    public int store(@Nullable Object argument) {
        if (argument == null) {
            return NULL;
        }
        objects.add(argument);
        return objects.size() - 1;
    }

    /** Returns a stored vertex, which is valid until {@link #clear}. */
    public Vertex vertex(int handle) {
        return vertices.get(handle);
    }

    /** Returns a stored array of vertices. */
    public Vertex[] vertices(int handle) {
        return (Vertex[]) objects.get(handle);
    }

    /** Returns a stored array of indices. */
    public int[] indices(int handle) {
        return (int[]) objects.get(handle);
    }

    /** Returns a stored description of a texture. */
    public TexInfo texInfo(int handle) {
        return (TexInfo) objects.get(handle);
    }

    /** Returns stored bytes, or null for a null pointer. */
    public byte @Nullable [] bytes(int handle) {
        return handle == NULL ? null : (byte[]) objects.get(handle);
    }

    /** Where Glide needs data, a null pointer is played as no bytes, which the backend reports as too few. */
    byte[] bytesOrEmpty(int handle) {
        return Objects.requireNonNullElse(bytes(handle), EMPTY);
    }

    int storeCopy(byte @Nullable [] bytes) {
        return store(bytes == null ? null : bytes.clone());
    }

    int storeCopy(TexInfo info) {
        byte[] data = info.data();
        return store(
                data == null
                        ? info
                        : new TexInfo(info.smallLod(), info.largeLod(), info.aspect(), info.format(), data.clone()));
    }

    int storeShape(TexInfo info) {
        return store(new TexInfo(info.smallLod(), info.largeLod(), info.aspect(), info.format()));
    }

    /** Stores an array in which only a polygon's corners are copied. A program need not fill the other elements. */
    int storeCorners(int count, int @Nullable [] indices, @Nullable Vertex[] array, int fields) {
        Vertex[] copy = new Vertex[array.length];
        Arrays.fill(copy, vertex(storeVertex(kept, 0)));
        for (int i = 0; i < Math.min(count, indices == null ? array.length : indices.length); i++) {
            int index = indices == null ? i : indices[i];
            Vertex corner = index >= 0 && index < array.length ? array[index] : null;
            if (corner != null) {
                copy[index] = vertex(storeVertex(corner, fields));
            }
        }
        return store(copy);
    }

    void run(Dispatcher dispatcher, int from, int to) {
        Objects.checkFromToIndex(from, to, size);
        dispatcher.run(this, words, starts[from], starts[to]);
    }

    /** Returns the first entry, from one on, that is a swap, a note or an expectation; or else the size. */
    int nextStop(int from) {
        int entry = from;
        while (entry < size && words[starts[entry]] >= 0 && words[starts[entry]] != SWAP) {
            entry++;
        }
        return entry;
    }

    /** Returns the line of the entry that starts at a word. */
    long lineAtWord(int word) {
        return line(Arrays.binarySearch(starts, 0, size, word));
    }

    private int code(int entry) {
        return words[starts[Objects.checkIndex(entry, size)]];
    }

    private int position(int entry, int parameter) {
        int first = starts[Objects.checkIndex(entry, size)] + 1;
        return first + Objects.checkIndex(parameter, starts[entry + 1] - first);
    }

    private int add(int code, int wordCount, long line) {
        int start = starts[size], end = start + 1 + wordCount;
        if (end > words.length || size + 1 == starts.length) {
            grow(end);
        }
        words[start] = code;
        lines[size] = line;
        starts[size + 1] = end;
        return size++;
    }

    private void grow(int wordCount) {
        if (wordCount > words.length) {
            words = Arrays.copyOf(words, 2 * wordCount);
        }
        if (size + 1 == starts.length) {
            starts = Arrays.copyOf(starts, 2 * starts.length);
            lines = Arrays.copyOf(lines, starts.length);
        }
    }
}
