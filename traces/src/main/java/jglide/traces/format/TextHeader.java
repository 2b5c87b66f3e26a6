package jglide.traces.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import jglide.api.Board;

/** Reads the first line of a text trace. Keys that it does not know are the writer's own business. */
final class TextHeader {
    private static final String EXAMPLE = "{\"format\":\"glide-trace\",\"version\":1,"
            + "\"board\":{\"frameBufferMB\":2,\"tmus\":1,\"textureMB\":2}}";

    private final JsonParser json;
    private final TextValues values;
    private String format = "";
    private int version, frameBufferMB, tmus, textureMB;

    private TextHeader(JsonParser json) {
        this.json = json;
        this.values = new TextValues(json);
    }

    static Board read(JsonParser json) throws IOException {
        TextHeader header = new TextHeader(json);
        header.readObject();
        return header.board();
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
                default -> json.skipChildren();
            }
            if (version > TextFormat.VERSION && format.equals(TextFormat.NAME)) {
                throw new Malformed("the trace is of version " + version + ", but this jglide reads only version "
                        + TextFormat.VERSION + "; use a newer one");
            }
        }
    }

    private Board board() throws Malformed {
        if (!format.equals(TextFormat.NAME) || version < 1 || frameBufferMB == 0 || tmus == 0 || textureMB == 0) {
            throw new Malformed("a trace starts with a header such as " + EXAMPLE);
        }
        try {
            return new Board(frameBufferMB, tmus, textureMB);
        } catch (IllegalArgumentException e) {
            throw new Malformed(String.valueOf(e.getMessage()));
        }
    }
}
