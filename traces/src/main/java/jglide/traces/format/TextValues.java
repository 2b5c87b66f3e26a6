package jglide.traces.format;

import static com.fasterxml.jackson.core.JsonToken.VALUE_NULL;
import static com.fasterxml.jackson.core.JsonToken.VALUE_NUMBER_FLOAT;
import static com.fasterxml.jackson.core.JsonToken.VALUE_NUMBER_INT;
import static com.fasterxml.jackson.core.JsonToken.VALUE_STRING;
import static com.fasterxml.jackson.core.JsonToken.VALUE_TRUE;
import static jglide.traces.codec.Malformed.quote;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.Base64;
import java.util.regex.Pattern;
import jglide.api.declaration.Kind;
import jglide.traces.call.ConstantGroup;
import jglide.traces.codec.Limits;
import jglide.traces.codec.Malformed;
import org.jspecify.annotations.Nullable;

/** Converts the token at which a parser stands, or says which key has a value of the wrong sort. */
final class TextValues {
    private static final long MAX_U32 = 0xFFFFFFFFL;

    /** JSON has no hexadecimal numbers, so they are strings. */
    private static final Pattern HEXADECIMAL = Pattern.compile("0[xX]\\p{XDigit}{1,15}");

    private static final Pattern WHOLE_NUMBER = Pattern.compile(HEXADECIMAL + "|-?\\d{1,18}");

    private final JsonParser json;

    TextValues(JsonParser json) {
        this.json = json;
    }

    /** Returns the word of a boolean, a number or a slot. C converts between the 32-bit types, so both ranges pass. */
    int word(Kind kind) throws IOException {
        return switch (kind) {
            case BOOL -> int32() != 0 ? 1 : 0;
            case U8 -> integer(0, 0xFF);
            case U16 -> integer(0, 0xFFFF);
            case I16 -> integer(Short.MIN_VALUE, Short.MAX_VALUE);
            case F32 -> Float.floatToRawIntBits(real());
            case STATE, STATE_OUT -> integer(0, Limits.SLOTS - 1);
            default -> int32();
        };
    }

    int int32() throws IOException {
        return integer(Integer.MIN_VALUE, MAX_U32);
    }

    float real() throws IOException {
        JsonToken token = json.currentToken();
        if (token == VALUE_NUMBER_FLOAT || token == VALUE_NUMBER_INT) {
            return json.isNaN()
                    ? json.getFloatValue()
                    : Decimals.parse(json.getTextCharacters(), json.getTextOffset(), json.getTextLength());
        }
        return switch (json.getText()) {
            case "NaN" -> Float.NaN;
            case "Infinity" -> Float.POSITIVE_INFINITY;
            case "-Infinity" -> Float.NEGATIVE_INFINITY;
            default -> throw expected("a number");
        };
    }

    int constant(ConstantGroup group) throws IOException {
        if (json.currentToken().isNumeric()) {
            return int32();
        }
        Integer named = group.constants().get(json.getText());
        if (named != null) {
            return named;
        }
        int flags = 0;
        for (String part : json.getText().split("\\|", -1)) {
            Integer flag = group.constants().get(part.strip());
            if (flag == null && !WHOLE_NUMBER.matcher(part.strip()).matches()) {
                throw expected("a number or a constant such as "
                        + group.constants().keySet().iterator().next());
            }
            flags |= flag != null ? flag : within(spelt(part.strip()), Integer.MIN_VALUE, MAX_U32);
        }
        return flags;
    }

    String text() throws IOException {
        require(VALUE_STRING, "a string");
        return json.getText();
    }

    byte @Nullable [] bytes() throws IOException {
        if (json.currentToken() == VALUE_NULL) {
            return null;
        }
        try {
            return Base64.getDecoder().decode(text());
        } catch (IllegalArgumentException e) {
            throw expected("base64");
        }
    }

    void require(JsonToken token, String what) throws IOException {
        if (json.currentToken() != token) {
            throw expected(what);
        }
    }

    Malformed expected(String what) throws IOException {
        String key = json.currentName();
        String found = json.currentToken() == VALUE_STRING ? "the string " : "";
        return new Malformed((key == null ? "an element" : quote(key)) + " must be " + what + ", not " + found
                + quote(json.getText()));
    }

    int integer(long min, long max) throws IOException {
        JsonToken token = json.currentToken();
        if (token.isBoolean()) {
            return token == VALUE_TRUE ? 1 : 0;
        }
        if (token.isNumeric()) {
            return within(json.getNumberValue().doubleValue(), min, max);
        }
        if (token != VALUE_STRING
                || !HEXADECIMAL.matcher(json.getText().strip()).matches()) {
            throw expected("a number or a boolean");
        }
        return within(spelt(json.getText().strip()), min, max);
    }

    private static double spelt(String number) {
        return HEXADECIMAL.matcher(number).matches()
                ? (double) Long.parseLong(number.substring(2), 16)
                : Double.parseDouble(number);
    }

    private int within(double value, long min, long max) throws IOException {
        if (value < min || value > max || value != Math.rint(value)) {
            throw expected("a whole number from " + min + " to " + max);
        }
        return (int) (long) value;
    }
}
