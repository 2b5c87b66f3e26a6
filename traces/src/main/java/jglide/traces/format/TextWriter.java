package jglide.traces.format;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jglide.api.Board;
import jglide.api.Profile;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.api.declaration.Kind;
import jglide.traces.Call;
import jglide.traces.CallWriter;
import jglide.traces.TraceBuffer;
import jglide.traces.call.CallParameter;
import jglide.traces.call.VertexField;
import jglide.traces.codec.Limits;
import jglide.traces.expect.Expectation;
import jglide.traces.expect.Measure;
import org.jspecify.annotations.Nullable;

/** Writes a text trace. Every value reads back the same, except that all NaNs become one. */
public final class TextWriter implements CallWriter {
    private static final List<VertexField> VERTEX_FIELDS = List.of(VertexField.values());

    private final JsonGenerator json;

    /** Writes the header to a stream, which is closed with the writer. */
    public TextWriter(OutputStream out, Board board) throws IOException {
        this(out, board, "");
    }

    TextWriter(OutputStream out, Board board, String extras) throws IOException {
        json = TextJson.FACTORY.createGenerator(out).setRootValueSeparator(null);
        json.writeStartObject();
        json.writeStringField("format", TextFormat.NAME);
        json.writeNumberField("version", TextFormat.VERSION);
        json.writeObjectFieldStart("board");
        json.writeNumberField("frameBufferMB", board.frameBufferMB());
        json.writeNumberField("tmus", board.tmus());
        json.writeNumberField("textureMB", board.textureMB());
        json.writeEndObject();
        if (!extras.isEmpty()) {
            json.writeRaw("," + extras.substring(1, extras.length() - 1));
        }
        endLine();
    }

    @Override
    public void write(TraceBuffer entries, int entry) throws IOException {
        Call call = entries.call(entry);
        Expectation expectation = entries.expectation(entry);
        String note = entries.note(entry);
        if (call != null) {
            Limits.check(call, entries, entry);
        } else if (note != null) {
            Limits.note(note);
        }
        json.writeStartObject();
        if (call != null) {
            writeCall(call, entries, entry);
        } else if (expectation != null) {
            writeExpectation(expectation);
        } else {
            json.writeStringField("note", note);
        }
        endLine();
    }

    @Override
    public void flush() throws IOException {
        json.flush();
    }

    @Override
    public void close() throws IOException {
        json.close();
    }

    private void endLine() throws IOException {
        json.writeEndObject();
        json.writeRaw('\n');
    }

    private void writeCall(Call call, TraceBuffer entries, int entry) throws IOException {
        json.writeStringField("call", call.name());
        for (int index = 0; index < call.parameters().size(); index++) {
            CallParameter parameter = call.parameters().get(index);
            if (parameter.kind().isRecorded()) {
                writeArgument(parameter, entries.word(entry, index), entries);
            }
        }
    }

    private void writeArgument(CallParameter parameter, int word, TraceBuffer entries) throws IOException {
        json.writeFieldName(parameter.name());
        switch (parameter.kind()) {
            case CONSTANT ->
                writeConstant(Objects.requireNonNull(parameter.group()).nameOf(word), word);
            case VERTEX -> writeVertex(entries.vertex(word));
            case VERTICES -> writeVertices(entries.vertices(word));
            case INDICES -> json.writeArray(entries.indices(word), 0, entries.indices(word).length);
            case TEX_INFO -> writeTexInfo(entries.texInfo(word), entries);
            case BYTES, BYTES_POINTER -> writeBytes(entries.bytes(word));
            default -> writeWord(parameter.kind(), word);
        }
    }

    private void writeExpectation(Expectation expectation) throws IOException {
        json.writeObjectFieldStart("expect");
        for (Map.Entry<Measure, Integer> expected : expectation.values().entrySet()) {
            Measure measure = expected.getKey();
            json.writeFieldName(measure.toString());
            if (measure == Measure.RESULT) {
                writeWord(Objects.requireNonNull(expectation.call().result()), expected.getValue());
            } else {
                json.writeString(measure.format(expectation.call(), expected.getValue()));
            }
        }
        json.writeEndObject();
        Profile profile = expectation.profile();
        if (profile != null) {
            json.writeStringField("profile", profile.toString());
        }
    }

    private void writeWord(Kind kind, int word) throws IOException {
        if (kind == Kind.F32) {
            writeFloat(Float.intBitsToFloat(word));
        } else {
            json.writeRawValue(kind.format(word));
        }
    }

    private void writeFloat(float value) throws IOException {
        int whole = (int) value;
        if (Float.compare((float) whole, value) == 0 && whole != Integer.MAX_VALUE) {
            json.writeNumber(whole);
        } else {
            json.writeNumber(value);
        }
    }

    private void writeConstant(@Nullable String name, int value) throws IOException {
        if (name == null) {
            json.writeNumber(value);
        } else {
            json.writeString(name);
        }
    }

    private void writeBytes(byte @Nullable [] bytes) throws IOException {
        if (bytes == null) {
            json.writeNull();
        } else {
            json.writeBinary(bytes);
        }
    }

    private void writeVertex(Vertex vertex) throws IOException {
        json.writeStartObject();
        for (VertexField field : VERTEX_FIELDS) {
            if (Float.floatToRawIntBits(field.get(vertex)) != 0) {
                json.writeFieldName(field.name());
                writeFloat(field.get(vertex));
            }
        }
        json.writeEndObject();
    }

    private void writeVertices(Vertex[] vertices) throws IOException {
        json.writeStartArray();
        for (Vertex vertex : vertices) {
            writeVertex(vertex);
        }
        json.writeEndArray();
    }

    private void writeTexInfo(TexInfo info, TraceBuffer entries) throws IOException {
        int[] shape = {
            info.smallLod().value(),
            info.largeLod().value(),
            info.aspect().value(),
            info.format().value()
        };
        json.writeStartObject();
        for (int index = 0; index < shape.length; index++) {
            writeArgument(TextArguments.TEXTURE_SHAPE.get(index), shape[index], entries);
        }
        byte[] data = info.data();
        if (data != null) {
            json.writeBinaryField("data", data);
        }
        json.writeEndObject();
    }
}
