package jglide.traces.format;

import static jglide.traces.codec.Malformed.quote;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import jglide.api.Board;
import jglide.api.register.Address;
import jglide.traces.Call;
import jglide.traces.RegisterReader;
import jglide.traces.TraceException;
import jglide.traces.card.CardAccess;
import jglide.traces.card.CardWrites;
import jglide.traces.codec.Limits;
import jglide.traces.codec.Malformed;

/** Reads a text register trace. */
final class TextRegisterReader implements RegisterReader {
    private static final String FORMS =
            "a line needs write with value or data, config with value, reset, restore, note or expect";

    private final Map<String, Integer> numbers = new HashMap<>();
    private final Set<String> keys = new HashSet<>();
    private final TextLines lines;
    private final JsonParser json;
    private byte[] data = {};
    private boolean afterSwap;

    TextRegisterReader(TextLines lines) {
        this.lines = lines;
        json = lines.json;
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
    public boolean read(CardWrites into) throws TraceException {
        try {
            if (!lines.startEntry()) {
                return false;
            }
            switch (json.nextFieldName()) {
                case null -> throw new Malformed(FORMS);
                case "note" -> into.addNote(lines.note(), lines.line);
                case "expect", "profile" -> {
                    if (!afterSwap) {
                        throw new Malformed("an expectation must follow a write to swapbufferCMD");
                    }
                    into.addExpectation(TextExpectation.read(json, Call.grBufferSwap), lines.line);
                }
                default -> {
                    readKeys();
                    addAccess(into);
                    afterSwap = into.endsFrame();
                }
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

    private void readKeys() throws IOException {
        keys.clear();
        numbers.clear();
        for (String key = json.currentName(); key != null; key = json.nextFieldName()) {
            if (!keys.add(key)) {
                throw Malformed.repeated(key);
            }
            json.nextToken();
            switch (key) {
                case "write" -> numbers.put(key, lines.values.integer(0, Address.SIZE - 1));
                case "config", "value", "mask", "bytes" -> numbers.put(key, lines.values.int32());
                case "reset" -> lines.values.require(JsonToken.VALUE_TRUE, "true");
                case "data" -> data = bytes();
                case "restore" -> data = state();
                default -> throw new Malformed(FORMS + "; this one has " + quote(key));
            }
        }
    }

    private void addAccess(CardWrites into) throws Malformed {
        if (has("write", "value") || has("write", "value", "mask")) {
            into.add(number("write", 0), number("value", 0), number("mask", -1));
        } else if (has("write", "data")) {
            addWords(number("write", 0), into);
        } else if (has("config", "value") || has("config", "value", "bytes")) {
            into.add(new CardAccess.ConfigWrite(
                    number("config", 0), number("value", 0), number("bytes", Integer.BYTES)));
        } else if (has("reset")) {
            into.add(new CardAccess.Reset());
        } else if (has("restore")) {
            into.add(new CardAccess.Restore(data));
        } else {
            throw new Malformed(FORMS + "; this one has " + new TreeSet<>(keys));
        }
    }

    private void addWords(int address, CardWrites into) throws Malformed {
        if (address < Address.LFB
                || address + data.length > Address.SIZE
                || data.length == 0
                || data.length % Integer.BYTES != 0) {
            throw new Malformed("'data' must be whole 32-bit words within the frame buffer or texture memory");
        }
        IntBuffer words = ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        while (words.hasRemaining()) {
            into.add(address + Integer.BYTES * words.position(), words.get(), -1);
        }
    }

    private byte[] bytes() throws IOException {
        lines.values.require(JsonToken.VALUE_STRING, "base64");
        return Objects.requireNonNull(lines.values.bytes());
    }

    private byte[] state() throws IOException {
        lines.values.require(JsonToken.START_ARRAY, "an array of base64 strings");
        ByteArrayOutputStream state = new ByteArrayOutputStream();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            state.writeBytes(bytes());
            Limits.within(state.size(), Limits.STATE_BYTES, "the size of a saved state");
        }
        return state.toByteArray();
    }

    private boolean has(String... exactly) {
        return keys.size() == exactly.length && keys.containsAll(Arrays.asList(exactly));
    }

    private int number(String key, int otherwise) {
        return numbers.getOrDefault(key, otherwise);
    }
}
