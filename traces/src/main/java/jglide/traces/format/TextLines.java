package jglide.traces.format;

import static com.fasterxml.jackson.core.JsonToken.START_OBJECT;
import static jglide.traces.codec.Malformed.quote;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.IOException;
import jglide.api.Board;
import jglide.traces.TraceException;
import jglide.traces.codec.Malformed;

/** The lines of a text trace of either kind: reads its header, and puts file and line on every fault. */
final class TextLines {
    final JsonParser json;
    final TextValues values;
    final Board board;
    final String extras;

    /** The line on which the current entry starts, or 0 between entries. */
    long line;

    private final String name;
    private final boolean holdsRegisters;

    TextLines(JsonParser json, String name) throws TraceException {
        this.json = json;
        this.name = name;
        values = new TextValues(json);
        try {
            if (!startEntry()) {
                throw new Malformed("the trace is empty");
            }
            TextHeader header = TextHeader.read(json);
            board = header.board();
            extras = header.extras();
            holdsRegisters = header.holdsRegisters();
        } catch (IOException e) {
            throw located(e);
        }
    }

    boolean holdsRegisters() {
        return holdsRegisters;
    }

    /** Moves into the next line, and returns whether there is one. */
    boolean startEntry() throws IOException {
        line = 0;
        JsonToken token = json.nextToken();
        if (token != null && token != START_OBJECT) {
            throw new Malformed("each line must be a JSON object, but this one starts with " + quote(json.getText()));
        }
        line = json.currentLocation().getLineNr();
        return token != null;
    }

    /** Reads the rest of a line whose key is {@code note}. */
    String note() throws IOException {
        json.nextToken();
        String text = values.text();
        if (json.nextFieldName() != null) {
            throw new Malformed("a note has a line of its own, without " + quote(json.currentName()));
        }
        return text;
    }

    TraceException located(IOException failure) {
        long place = line != 0 ? line : json.currentLocation().getLineNr();
        String cause = switch (failure) {
            case JsonEOFException _ -> "the file is cut off";
            case StreamConstraintsException e ->
                "over a limit: " + e.getOriginalMessage().replaceAll(", from `.*`", "");
            case JsonProcessingException e -> syntaxError(e.getOriginalMessage());
            default -> Malformed.describe(failure);
        };
        return new TraceException(name, place, cause);
    }

    private static String syntaxError(String message) {
        if (message.startsWith("Unexpected end-of-input")) {
            return "the file is cut off";
        }
        // The parser's advice on its own settings is of no use to a user.
        return "invalid JSON: "
                + Malformed.printable(
                        message.replaceAll("(?s)(: enable `| \\((for|start marker|not recognized|consider) ).*", ""));
    }
}
