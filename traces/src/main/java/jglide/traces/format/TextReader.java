package jglide.traces.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static jglide.traces.codec.Malformed.quote;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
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

/** Reads a text trace of Glide calls. */
final class TextReader implements CallReader {
    private static final int MAX_REORDERED_BYTES = 2 * Limits.CHARACTERS;

    private final JsonParser json;
    private final TextValues values;
    private final TextArguments arguments;
    private final TextLines lines;
    private @Nullable Call lastCall;

    TextReader(TextLines lines) {
        this.lines = lines;
        json = lines.json;
        values = lines.values;
        arguments = new TextArguments(json);
    }

    @Override
    public Board board() {
        return lines.board;
    }

    @Override
    public String headerExtras() {
        return lines.extras;
    }

    @Override
    public boolean read(TraceBuffer into) throws TraceException {
        try {
            if (!lines.startEntry()) {
                return false;
            }
            switch (json.nextFieldName()) {
                case null -> throw new Malformed("a line needs a call, a note or an expectation");
                case "call" -> arguments.read(nextCall(), lines.line, into);
                case "note" -> into.addNote(lines.note(), lines.line);
                case "expect", "profile" -> into.addExpectation(TextExpectation.read(json, lastCall), lines.line);
                default -> readCallNamedLater(into);
            }
            return true;
        } catch (IOException e) {
            throw lines.located(e);
        }
    }

    @Override
    public void close() throws IOException {
        json.close();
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
            new TextArguments(again).read(call, lines.line, into);
        }
    }
}
