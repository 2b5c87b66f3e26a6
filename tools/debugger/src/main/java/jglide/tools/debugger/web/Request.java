package jglide.tools.debugger.web;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import jglide.voodoo.inspect.ColorBuffer;
import org.jspecify.annotations.Nullable;

/** A request's parameters and body. A fault in them is an {@link IllegalArgumentException}. */
final class Request {
    /** Above a whole frame buffer in base64. */
    private static final int MAX_BODY = 16 << 20;

    private final HttpExchange exchange;
    private final Map<String, String> parameters = new HashMap<>();

    Request(HttpExchange exchange) {
        this.exchange = exchange;
        for (String pair : Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "")
                .split("&", -1)) {
            String[] parts = pair.split("=", 2);
            parameters.put(parts[0], parts.length == 1 ? "" : URLDecoder.decode(parts[1], StandardCharsets.UTF_8));
        }
    }

    /** Returns an empty string for a parameter that is absent. */
    String text(String name) {
        return parameters.getOrDefault(name, "");
    }

    int number(String name) {
        return Math.clamp(parse(name, text(name)), Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    long call() {
        return parse("call", text("call"));
    }

    List<Long> numbers(String name) {
        return Stream.of(text(name).split(",", -1))
                .map(text -> parse(name, text))
                .toList();
    }

    @Nullable
    ColorBuffer buffer() {
        return switch (text("buffer")) {
            case "front" -> ColorBuffer.FRONT;
            case "back" -> ColorBuffer.BACK;
            default -> null;
        };
    }

    String body() throws IOException {
        byte[] body = exchange.getRequestBody().readNBytes(MAX_BODY + 1);
        if (body.length > MAX_BODY) {
            throw new IllegalArgumentException("the text is longer than " + (MAX_BODY >> 20) + " MB");
        }
        return new String(body, StandardCharsets.UTF_8);
    }

    private static long parse(String name, String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(name + " must be a whole number", e);
        }
    }
}
