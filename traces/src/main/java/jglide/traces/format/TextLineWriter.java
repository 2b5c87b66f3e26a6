package jglide.traces.format;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.Objects;
import jglide.api.Board;
import jglide.api.Profile;
import jglide.api.declaration.Kind;
import jglide.traces.TraceWriter;
import jglide.traces.codec.Limits;
import jglide.traces.expect.Expectation;
import jglide.traces.expect.Measure;

/** Writes what the text traces of both kinds have: the header, notes and expectations. */
abstract class TextLineWriter implements TraceWriter {
    final JsonGenerator json;

    TextLineWriter(OutputStream out, String format, Board board, String extras) throws IOException {
        json = TextJson.FACTORY.createGenerator(out).setRootValueSeparator(null);
        json.writeStartObject();
        json.writeStringField("format", format);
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
    public final void note(String text) throws IOException {
        Limits.note(text);
        startLine();
        json.writeStringField("note", text);
        endLine();
    }

    @Override
    public final void expect(Expectation expectation) throws IOException {
        startLine();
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
        endLine();
    }

    @Override
    public final void flush() throws IOException {
        if (!json.isClosed()) {
            writeWaiting();
            json.flush();
        }
    }

    @Override
    public final void close() throws IOException {
        try (json) {
            if (!json.isClosed()) {
                writeWaiting();
            }
        }
    }

    /** Writes what has been held back to share a line. It comes before any other line. */
    void writeWaiting() throws IOException {}

    final void startLine() throws IOException {
        if (json.isClosed()) {
            throw new IOException("the trace has been closed");
        }
        writeWaiting();
        json.writeStartObject();
    }

    final void endLine() throws IOException {
        json.writeEndObject();
        json.writeRaw('\n');
    }

    final void writeWord(Kind kind, int word) throws IOException {
        if (kind == Kind.F32) {
            writeFloat(Float.intBitsToFloat(word));
        } else {
            json.writeRawValue(kind.format(word));
        }
    }

    final void writeFloat(float value) throws IOException {
        int whole = (int) value;
        if (Float.compare((float) whole, value) == 0 && whole != Integer.MAX_VALUE) {
            json.writeNumber(whole);
        } else {
            json.writeNumber(value);
        }
    }
}
