package jglide.traces.format;

import static com.fasterxml.jackson.core.JsonToken.START_OBJECT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static jglide.traces.codec.Malformed.quote;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import jglide.api.Board;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.TraceBuffer;
import jglide.traces.TraceException;
import jglide.traces.codec.Limits;
import jglide.traces.codec.Malformed;
import jglide.traces.codec.TracedCalls;
import org.jspecify.annotations.Nullable;

/** Reads a text trace: tells its lines apart, and puts file and line on every fault. */
final class TextReader implements CallReader {
    private static final int MAX_REORDERED_BYTES = 2 * Limits.CHARACTERS;

    private final JsonParser json;
    private final TextValues values;
    private final TextArguments arguments;
    private final String name, extras;
    private final Board board;
    private @Nullable Call lastCall;

    /** The line on which the current entry starts, or 0 between entries. */
    private long line;

    TextReader(JsonParser json, String name) throws TraceException {
        this.json = json;
        this.name = name;
        values = new TextValues(json);
        arguments = new TextArguments(json);
        try {
            if (!startEntry()) {
                throw new Malformed("the trace is empty");
            }
            TextHeader header = TextHeader.read(json);
            board = header.board();
            extras = header.extras();
        } catch (IOException e) {
            throw located(e);
        }
    }

    @Override
    public Board board() {
        return board;
    }

    @Override
    public String headerExtras() {
        return extras;
    }

    @Override
    public boolean read(TraceBuffer into) throws TraceException {
        try {
            if (!startEntry()) {
                return false;
            }
            switch (json.nextFieldName()) {
                case null -> throw new Malformed("a line needs a call, a note or an expectation");
                case "call" -> arguments.read(nextCall(), line, into);
                case "note" -> readNote(into);
                case "expect", "profile" -> into.addExpectation(TextExpectation.read(json, lastCall), line);
                default -> readCallNamedLater(into);
            }
            return true;
        } catch (IOException e) {
            throw located(e);
        }
    }

    @Override
    public void close() throws IOException {
        json.close();
    }

    private boolean startEntry() throws IOException {
        line = 0;
        JsonToken token = json.nextToken();
        if (token != null && token != START_OBJECT) {
            throw new Malformed("each line must be a JSON object, but this one starts with " + quote(json.getText()));
        }
        line = json.currentLocation().getLineNr();
        return token != null;
    }

    private Call nextCall() throws IOException {
        json.nextToken();
        String callName = values.text();
        Call call = TracedCalls.named(callName);
        if (call == null) {
            throw new Malformed("unknown call " + quote(callName));
        }
        lastCall = call;
        return call;
    }

    private void readNote(TraceBuffer into) throws IOException {
        json.nextToken();
        into.addNote(values.text(), line);
        if (json.nextFieldName() != null) {
            throw new Malformed("a note has a line of its own, without " + quote(json.currentName()));
        }
    }

    /** Sets the arguments aside until the call that gives them their meaning is known. */
    private void readCallNamedLater(TraceBuffer into) throws IOException {
        Call call = null;
        String firstKey = json.currentName();
        ByteArrayOutputStream others = new ByteArrayOutputStream();
        try (JsonGenerator copy = TextJson.FACTORY.createGenerator(others)) {
            copy.writeStartObject();
            for (; !json.getParsingContext().inRoot(); json.nextToken()) {
                if (json.hasToken(JsonToken.FIELD_NAME) && json.currentName().equals("call") && call == null) {
                    call = nextCall();
                } else if (json.currentToken().isNumeric()) {
                    copy.writeNumber(json.getText());
                } else {
                    copy.copyCurrentEvent(json);
                }
                if (others.size() > MAX_REORDERED_BYTES) {
                    throw new Malformed("over a limit: a line of this length needs 'call' as its first key");
                }
            }
        }
        if (call == null) {
            throw new Malformed(
                    others.toString(UTF_8).contains(TextFormat.NAME)
                            ? "a second header; each trace needs a file of its own"
                            : "a line needs a call, a note or an expectation; this one has " + quote(firstKey));
        }
        try (JsonParser again = TextJson.FACTORY.createParser(others.toByteArray())) {
            again.nextToken();
            new TextArguments(again).read(call, line, into);
        }
    }

    private TraceException located(IOException failure) {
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
