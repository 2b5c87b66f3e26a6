package jglide.traces.foreign;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import jglide.api.Board;
import jglide.api.TexInfo;
import jglide.api.TextureLayout;
import jglide.api.Vertex;
import jglide.api.constants.Aspect;
import jglide.api.constants.LevelMask;
import jglide.api.constants.Lod;
import jglide.api.constants.TextureFormat;
import jglide.api.declaration.Kind;
import jglide.api.declaration.Size;
import jglide.traces.Call;
import jglide.traces.Invocation;
import jglide.traces.call.CallParameter;
import jglide.traces.call.VertexField;
import jglide.traces.codec.DataSize;
import jglide.traces.codec.Limits;
import jglide.traces.codec.Malformed;
import jglide.traces.play.LockFollower;
import org.jspecify.annotations.Nullable;

/** Turns captured C arguments into a trace's calls. Tracers guess how much data a pointer has, so it is cut to size. */
public final class Translator {
    private static final int VERTEX_WORDS = VertexField.values().length, TEX_INFO_WORDS = 4;
    private final int[] words = new int[CapturedArguments.MOST], bits = new int[VERTEX_WORDS];
    private final Vertex vertex = new Vertex();
    private final CapturedStates slots = new CapturedStates();
    private final CaptureEntries entries;
    private final WriteLock lock;
    private final Supplier<Board> board;

    public Translator(CaptureEntries entries, Supplier<Board> board) {
        this.board = board;
        this.entries = entries;
        lock = new WriteLock(entries);
    }

    public WriteLock lock() {
        return lock;
    }

    /** Passes over a function that jglide lacks. */
    public void skip(String function) {
        if (!FunctionNames.isIdle(function)) {
            entries.warn("calls of " + Malformed.quote(function) + " are left out: jglide does not have it");
        }
    }

    /** Appends a call, and returns false if it has to be left out. */
    public boolean add(Call call, CapturedArguments arguments) throws Malformed {
        List<CallParameter> parameters = call.parameters();
        for (int index = 0; index < parameters.size(); index++) {
            if (!isWhole(parameters.get(index).kind(), arguments, index)) {
                entries.warn("a call of " + call + " is left out: the capture lacks its "
                        + parameters.get(index).name());
                return false;
            }
        }
        if (call == Call.grSstWinOpen) {
            CapturedWindow.adapt(arguments, board.get(), entries);
        }
        for (int index = 0; index < parameters.size(); index++) {
            words[index] = word(call, parameters.get(index), arguments, index);
        }

        if (LockFollower.follows(call)) {
            lock.follow(Invocation.of(call, words));
        }
        int entry = entries.add(call, words);
        for (int index = 0; index < parameters.size(); index++) {
            if (parameters.get(index).kind() == Kind.BYTES_OUT) {
                entries.buffer().setWord(entry, index, Limits.outputBytes(call, index, entries.buffer(), entry));
            }
        }
        return true;
    }

    private static boolean isWhole(Kind kind, CapturedArguments arguments, int index) {
        return switch (kind) {
            case VERTEX -> arguments.count(index) >= VERTEX_WORDS;
            case TEX_INFO -> arguments.count(index) >= TEX_INFO_WORDS;
            case VERTICES, INDICES -> arguments.data(index) != null || arguments.word(0) == 0;
            case BYTES, BYTES_POINTER, STATE, STATE_OUT -> true;
            default -> !kind.isRecorded() || arguments.count(index) > 0;
        };
    }

    private int word(Call call, CallParameter parameter, CapturedArguments arguments, int index) throws Malformed {
        int word = arguments.word(index);
        return switch (parameter.kind()) {
            case VERTEX -> {
                arguments.copyWords(index, bits);
                yield storeVertex();
            }
            case CONSTANT, U32, I32, F32 -> word;
            case BOOL -> word == 0 ? 0 : 1;
            case U8 -> word & 0xFF;
            case U16 -> word & 0xFFFF;
            case I16 -> (short) word;
            case VERTICES -> store(vertices(arguments.data(index), length(arguments)));
            case INDICES -> store(indices(call, arguments.data(index), length(arguments)));
            case TEX_INFO -> store(texture(call, parameter, arguments, index));
            case BYTES, BYTES_POINTER -> store(data(call, parameter, arguments, index));
            case STATE_OUT -> slots.save(CapturedStates.key(arguments, index));
            case STATE -> savedSlot(CapturedStates.key(arguments, index));
            default -> 0;
        };
    }

    private int store(@Nullable Object argument) {
        return entries.buffer().store(argument);
    }

    private int storeVertex() {
        VertexField.unpack(vertex, bits, 0);
        return entries.buffer().storeVertex(vertex);
    }

    /** Every polygon call starts with the length of its arrays. */
    private static int length(CapturedArguments arguments) throws Malformed {
        return Limits.within(Math.max(0, arguments.word(0)), Limits.ARRAY_LENGTH, "the count of a polygon's vertices");
    }

    /** A {@code GrVertex} is longer in a program that was compiled for three TMUs, and shorter for one. */
    private Vertex[] vertices(byte @Nullable [] data, int count) throws Malformed {
        if (data == null || count == 0) {
            return new Vertex[0];
        }
        int stride = data.length / count;
        if (stride < (VertexField.oow0.ordinal() + 1) * Float.BYTES) {
            throw new Malformed(data.length + " bytes are too few for " + count + " vertices");
        }
        Vertex[] vertices = new Vertex[count];
        for (int i = 0; i < count; i++) {
            for (int field = 0; field < VERTEX_WORDS; field++) {
                int offset = field * Float.BYTES;
                bits[field] = offset + Float.BYTES <= stride ? CaptureInput.word(data, i * stride + offset) : 0;
            }
            vertices[i] = entries.buffer().vertex(storeVertex());
        }
        return vertices;
    }

    private int[] indices(Call call, byte @Nullable [] data, int count) {
        if (data == null) {
            return new int[0];
        }
        int[] indices = new int[Math.min(count, data.length / Integer.BYTES)];
        Arrays.setAll(indices, i -> CaptureInput.word(data, i * Integer.BYTES));
        if (Arrays.stream(indices).anyMatch(index -> index >= count)) {
            entries.warn("a polygon is lost: the capture has only as many vertices of " + call + " as it has indices");
        }
        return indices;
    }

    private TexInfo texture(Call call, CallParameter parameter, CapturedArguments arguments, int index) {
        Lod small = new Lod(arguments.word(index, 0)), large = new Lod(arguments.word(index, 1));
        Aspect aspect = new Aspect(arguments.word(index, 2));
        TextureFormat format = new TextureFormat(arguments.word(index, 3));
        TexInfo shape = new TexInfo(small, large, aspect, format);
        if (parameter.size() == null) {
            return shape;
        }
        // The data need not go past the last level that is loaded.
        boolean loadsSmallest = TextureLayout.holds(levels(call, arguments), small);
        int bytes = TextureLayout.dataBytes(shape);
        int needed = loadsSmallest ? bytes : bytes - TextureLayout.levelBytes(small, aspect, format);
        return new TexInfo(small, large, aspect, format, fit(call, arguments.data(index), bytes, needed));
    }

    private byte @Nullable [] data(Call call, CallParameter parameter, CapturedArguments arguments, int index) {
        byte[] data = arguments.data(index);
        Size.Rule rule = parameter.size();
        if (rule != Size.Rule.TABLE && rule != Size.Rule.LEVEL && rule != Size.Rule.ROWS) {
            return data;
        }
        int bytes = (int) DataSize.of(call, parameter, arguments::word);
        boolean loaded = rule == Size.Rule.TABLE
                || TextureLayout.holds(levels(call, arguments), new Lod(arguments.word(call.indexOf("lod"))));
        return fit(call, data, bytes, loaded ? bytes : 0);
    }

    private static LevelMask levels(Call call, CapturedArguments arguments) {
        return new LevelMask(arguments.word(call.indexOf("evenOdd")));
    }

    private byte[] fit(Call call, byte @Nullable [] data, int bytes, int needed) {
        if ((data == null ? 0 : data.length) < needed) {
            entries.warn("the capture has only part of the data of " + call + "; the rest is taken as zeros");
        }
        return data == null ? new byte[bytes] : data.length == bytes ? data : Arrays.copyOf(data, bytes);
    }

    private int savedSlot(long key) {
        if (!slots.has(key)) {
            entries.warn("grGlideSetState restores a state that the capture does not show being saved;"
                    + " the one saved last takes its place");
        }
        return slots.find(key);
    }
}
