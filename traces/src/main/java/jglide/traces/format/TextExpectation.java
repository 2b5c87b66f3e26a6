package jglide.traces.format;

import static jglide.traces.codec.Malformed.quote;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import jglide.api.Profile;
import jglide.api.declaration.Kind;
import jglide.traces.Call;
import jglide.traces.codec.Malformed;
import jglide.traces.expect.Expectation;
import jglide.traces.expect.Measure;
import org.jspecify.annotations.Nullable;

/** Reads an {@code expect} line. */
final class TextExpectation {
    private TextExpectation() {}

    /** Reads from the line's first key, at which the parser stands, to its end. */
    static Expectation read(JsonParser json, @Nullable Call call) throws IOException {
        if (call == null) {
            throw new Malformed("an expectation is about the call above it, and there is none");
        }
        TextValues values = new TextValues(json);
        Map<Measure, Integer> expected = new EnumMap<>(Measure.class);
        Set<String> given = new HashSet<>();
        Profile profile = null;
        for (String key = json.currentName(); key != null; key = json.nextFieldName()) {
            if (!given.add(key)) {
                throw Malformed.repeated(key);
            }
            json.nextToken();
            switch (key) {
                case "profile" -> profile = profile(values);
                case "expect" -> readMeasures(json, values, call, expected);
                default -> throw new Malformed("an expectation has no " + quote(key) + "; it has [expect, profile]");
            }
        }
        Profile only = profile;
        return Malformed.unlessRefused(() -> new Expectation(call, only, expected));
    }

    private static void readMeasures(JsonParser json, TextValues values, Call call, Map<Measure, Integer> into)
            throws IOException {
        values.require(JsonToken.START_OBJECT, "an object");
        for (String key; (key = json.nextFieldName()) != null; ) {
            Measure measure = measure(key);
            json.nextToken();
            int value = measure == Measure.RESULT
                    ? values.word(Objects.requireNonNullElse(call.result(), Kind.F32))
                    : checksum(values);
            if (into.put(measure, value) != null) {
                throw Malformed.repeated(key);
            }
        }
    }

    private static Measure measure(String key) throws Malformed {
        for (Measure measure : Measure.values()) {
            if (measure.toString().equals(key)) {
                return measure;
            }
        }
        throw new Malformed("'expect' has no " + quote(key) + "; it has [color, aux, output, result]");
    }

    private static Profile profile(TextValues values) throws IOException {
        try {
            return Profile.named(values.text());
        } catch (IllegalArgumentException e) {
            throw values.expected("voodoo1 or dosbox-x");
        }
    }

    private static int checksum(TextValues values) throws IOException {
        String digits = values.text().replaceFirst("^0[xX]", "");
        try {
            if (!digits.isEmpty()) {
                return HexFormat.fromHexDigits(digits);
            }
        } catch (IllegalArgumentException e) {
            // Reported below, like the empty string.
        }
        throw values.expected("a CRC-32 of 8 hexadecimal digits");
    }
}
