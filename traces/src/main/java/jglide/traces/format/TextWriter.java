package jglide.traces.format;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import jglide.api.Board;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.traces.Call;
import jglide.traces.CallWriter;
import jglide.traces.TraceBuffer;
import jglide.traces.call.CallParameter;
import jglide.traces.call.VertexField;
import jglide.traces.codec.Limits;
import jglide.traces.expect.Expectation;
import org.jspecify.annotations.Nullable;

/** Writes a text trace. Every value reads back the same, except that all NaNs become one. */
public final class TextWriter extends TextLineWriter implements CallWriter {
    private static final List<VertexField> VERTEX_FIELDS = List.of(VertexField.values());

    /** Writes the header to a stream, which is closed with the writer. */
    public TextWriter(OutputStream out, Board board) throws IOException {
        this(out, board, "");
    }

    TextWriter(OutputStream out, Board board, String extras) throws IOException {
        super(out, TextFormat.NAME, board, extras);
    }

    @Override
    public void write(TraceBuffer entries, int entry) throws IOException {
        Call call = entries.call(entry);
        Expectation expectation = entries.expectation(entry);
        if (call != null) {
            Limits.check(call, entries, entry);
            startLine();
            writeCall(call, entries, entry);
            endLine();
        } else if (expectation != null) {
            expect(expectation);
        } else {
            note(Objects.requireNonNull(entries.note(entry)));
        }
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
