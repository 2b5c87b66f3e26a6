package jglide.traces.format;

import static com.fasterxml.jackson.core.JsonToken.END_ARRAY;
import static com.fasterxml.jackson.core.JsonToken.START_ARRAY;
import static com.fasterxml.jackson.core.JsonToken.START_OBJECT;
import static jglide.traces.codec.Malformed.quote;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.api.constants.Aspect;
import jglide.api.constants.Lod;
import jglide.api.constants.TextureFormat;
import jglide.api.declaration.Kind;
import jglide.traces.Call;
import jglide.traces.TraceBuffer;
import jglide.traces.call.CallParameter;
import jglide.traces.call.VertexField;
import jglide.traces.codec.Limits;
import jglide.traces.codec.Malformed;

/** Reads the arguments of a call, in any order, up to the end of its object. */
final class TextArguments {
    /** The constants of a {@code texinfo}, which this call takes one by one under the same names. */
    static final List<CallParameter> TEXTURE_SHAPE = Call.grTexCalcMemRequired.parameters();

    private static final Map<String, VertexField> VERTEX_FIELDS = vertexFields();
    private static final Vertex ZEROS = new Vertex();

    private final Vertex vertex = new Vertex();
    private final JsonParser json;
    private final TextValues values;

    TextArguments(JsonParser json) {
        this.json = json;
        this.values = new TextValues(json);
    }

    void read(Call call, long line, TraceBuffer into) throws IOException {
        List<CallParameter> parameters = call.parameters();
        int entry = into.addCall(call, line);
        int given = 0;
        for (String key; (key = json.nextFieldName()) != null; ) {
            int index = indexOf(key, parameters, call.name());
            given = mark(given, index, key);
            json.nextToken();
            into.setWord(entry, index, word(parameters.get(index), into));
        }
        for (int index = 0; index < parameters.size(); index++) {
            CallParameter parameter = parameters.get(index);
            if ((given & 1 << index) != 0) {
                continue;
            }
            if (parameter.kind() == Kind.BYTES_OUT) {
                into.setWord(entry, index, Limits.outputBytes(call, index, into, entry));
            } else if (parameter.nullable()) {
                into.setWord(entry, index, into.store(null));
            } else if (parameter.kind().isRecorded()) {
                throw new Malformed(call + " needs " + quote(parameter.name()));
            }
        }
    }

    private int word(CallParameter parameter, TraceBuffer into) throws IOException {
        return switch (parameter.kind()) {
            case VERTEX -> vertex(into);
            case CONSTANT -> values.constant(Objects.requireNonNull(parameter.group()));
            case VERTICES -> into.store(vertices(into));
            case INDICES -> into.store(indices());
            case TEX_INFO -> into.store(texInfo(into));
            case BYTES, BYTES_POINTER -> into.store(values.bytes());
            default -> values.word(parameter.kind());
        };
    }

    private int vertex(TraceBuffer into) throws IOException {
        values.require(START_OBJECT, "a vertex, such as {\"x\":1,\"y\":2}");
        vertex.set(ZEROS);
        int given = 0;
        for (String key; (key = json.nextFieldName()) != null; ) {
            VertexField field = VERTEX_FIELDS.get(key);
            if (field == null) {
                throw new Malformed("a vertex has no " + quote(key) + "; it has " + List.of(VertexField.values()));
            }
            given = mark(given, field.ordinal(), key);
            json.nextToken();
            field.set(vertex, values.real());
        }
        return into.storeVertex(vertex);
    }

    private Vertex[] vertices(TraceBuffer into) throws IOException {
        values.require(START_ARRAY, "an array of vertices");
        List<Vertex> vertices = new ArrayList<>();
        while (nextElement()) {
            vertices.add(into.vertex(vertex(into)));
        }
        return vertices.toArray(new Vertex[0]);
    }

    private int[] indices() throws IOException {
        values.require(START_ARRAY, "an array of numbers");
        IntStream.Builder indices = IntStream.builder();
        while (nextElement()) {
            indices.add(values.int32());
        }
        return indices.build().toArray();
    }

    private boolean nextElement() throws IOException {
        boolean full = json.getParsingContext().getEntryCount() == Limits.ARRAY_LENGTH;
        if (json.nextToken() == END_ARRAY) {
            return false;
        }
        if (full) {
            throw new Malformed("over a limit: an array may have " + Limits.ARRAY_LENGTH + " elements");
        }
        return true;
    }

    private TexInfo texInfo(TraceBuffer into) throws IOException {
        values.require(START_OBJECT, "an object with smallLod, largeLod, aspect and format");
        int[] shape = new int[TEXTURE_SHAPE.size()];
        byte[] data = null;
        int given = 0;
        for (String key; (key = json.nextFieldName()) != null; ) {
            int index = key.equals("data") ? shape.length : indexOf(key, TEXTURE_SHAPE, "'info'");
            given = mark(given, index, key);
            json.nextToken();
            if (index == shape.length) {
                data = values.bytes();
            } else {
                shape[index] = word(TEXTURE_SHAPE.get(index), into);
            }
        }
        int missing = Integer.numberOfTrailingZeros(~given);
        if (missing < shape.length) {
            throw new Malformed(
                    "'info' needs " + quote(TEXTURE_SHAPE.get(missing).name()));
        }
        return new TexInfo(
                new Lod(shape[0]), new Lod(shape[1]), new Aspect(shape[2]), new TextureFormat(shape[3]), data);
    }

    private static int indexOf(String key, List<CallParameter> parameters, String owner) throws Malformed {
        for (int index = 0; index < parameters.size(); index++) {
            if (parameters.get(index).name().equals(key)
                    && parameters.get(index).kind().isRecorded()) {
                return index;
            }
        }
        List<String> known = parameters.stream()
                .filter(parameter -> parameter.kind().isRecorded())
                .map(CallParameter::name)
                .toList();
        throw new Malformed(owner + " has no " + quote(key) + "; it has " + (known.isEmpty() ? "no keys" : known));
    }

    private static int mark(int given, int index, String key) throws Malformed {
        if ((given & 1 << index) != 0) {
            throw Malformed.repeated(key);
        }
        return given | 1 << index;
    }

    private static Map<String, VertexField> vertexFields() {
        Map<String, VertexField> fields = new HashMap<>();
        for (VertexField field : VertexField.values()) {
            fields.put(field.name(), field);
        }
        return fields;
    }
}
