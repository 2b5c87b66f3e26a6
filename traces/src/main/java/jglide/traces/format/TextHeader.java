package jglide.traces.format;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.StringWriter;
import java.util.HashSet;
import java.util.Set;
import java.util.StringJoiner;
import jglide.api.Board;
import jglide.traces.codec.Limits;
import jglide.traces.codec.Malformed;

/** Reads the first line of a text trace. Keys that it does not know are the writer's own business. */
final class TextHeader {
    private static final String EXAMPLE = "{\"format\":\"glide-trace\",\"version\":1,"
            + "\"board\":{\"frameBufferMB\":2,\"tmus\":1,\"textureMB\":2}}";

    private final JsonParser json;
    private final TextValues values;
    private final StringJoiner extras = new StringJoiner(",", "{", "}").setEmptyValue("");
    private final Set<String> given = new HashSet<>();
    private String format = "";
    private int version, frameBufferMB, tmus, textureMB;

    private TextHeader(JsonParser json) {
        this.json = json;
        this.values = new TextValues(json);
    }

    static TextHeader read(JsonParser json) throws IOException {
        TextHeader header = new TextHeader(json);
        header.readObject();
        return header;
    }

    /** Refuses text that {@link #extras} could not have given. */
    static String requireExtras(String text) throws IOException {
        try (JsonParser json = TextJson.FACTORY.createParser(text)) {
            json.nextToken();
            if (read(json).extras().equals(text)) {
                return text;
            }
        } catch (JsonProcessingException e) {
            // Reported below.
        }
        throw new Malformed("the writer's own keys are no JSON object");
    }

    /** Returns the unknown keys as a JSON object, or an empty string. */
    String extras() {
        return extras.toString();
    }

    private void keep(String key) throws IOException {
        StringWriter pair = new StringWriter();
        try (JsonGenerator copy = TextJson.FACTORY.createGenerator(pair)) {
            copy.writeStartObject();
            copy.writeFieldName(key);
            for (int depth = 0; ; json.nextToken()) {
                JsonToken token = json.currentToken();
                if (token.isNumeric()) {
                    copy.writeNumber(json.getText());
                } else {
                    copy.copyCurrentEvent(json);
                }
                if (extras.length() + pair.getBuffer().length() > Limits.HEADER_CHARACTERS) {
                    throw new Malformed("over a limit: a header may have " + Limits.HEADER_CHARACTERS + " characters");
                }
                depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
                if (depth == 0) {
                    break;
                }
            }
        }
        extras.add(pair.getBuffer().substring(1, pair.getBuffer().length() - 1));
    }

    private void readObject() throws IOException {
        for (String key; (key = json.nextFieldName()) != null; ) {
            json.nextToken();
            switch (key) {
                case "format" -> format = values.text();
                case "version" -> version = values.int32();
                case "frameBufferMB" -> frameBufferMB = values.int32();
                case "tmus" -> tmus = values.int32();
                case "textureMB" -> textureMB = values.int32();
                case "board" -> {
                    values.require(JsonToken.START_OBJECT, "an object");
                    readObject();
                }
                default -> {
                    keep(key);
                    continue;
                }
            }
            if (!given.add(key)) {
                throw Malformed.repeated(key);
            }
            if (version > TextFormat.VERSION && isKnown()) {
                throw Malformed.version(version, TextFormat.VERSION);
            }
        }
    }

    boolean holdsRegisters() {
        return format.equals(TextFormat.REGISTERS_NAME);
    }

    private boolean isKnown() {
        return format.equals(TextFormat.NAME) || holdsRegisters();
    }

    Board board() throws Malformed {
        if (!isKnown() || version < 1 || frameBufferMB == 0 || tmus == 0 || textureMB == 0) {
            throw new Malformed("a trace starts with a header such as " + EXAMPLE);
        }
        return Malformed.unlessRefused(() -> new Board(frameBufferMB, tmus, textureMB));
    }
}
