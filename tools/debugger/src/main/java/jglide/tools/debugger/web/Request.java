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
import jglide.tools.debugger.Debugger;
import jglide.tools.debugger.Replay;
import jglide.voodoo.inspect.ColorBuffer;
import org.jspecify.annotations.Nullable;

/** A request's parameters and body. A fault in them is an {@link IllegalArgumentException}. */
final class Request {
    /** Above an uncompressed screenshot of 7680 x 4320. */
    private static final int MAX_BODY = 128 << 20;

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
        return longNumber("call");
    }

    long longNumber(String name) {
        return parse(name, text(name));
    }

    /** Returns the version of the trace that the request is about: by default the edited one. */
    Replay replay(Debugger debugger) throws IOException {
        return switch (text("of")) {
            case "original" -> debugger.original(debugger.profile());
            case "profile" -> debugger.replay(debugger.profile().other());
            default -> debugger.replay(debugger.profile());
        };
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

    byte[] body() throws IOException {
        byte[] body = exchange.getRequestBody().readNBytes(MAX_BODY + 1);
        if (body.length > MAX_BODY) {
            throw new IllegalArgumentException("the file is larger than " + (MAX_BODY >> 20) + " MB");
        }
        return body;
    }

    private static long parse(String name, String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(name + " must be a whole number", e);
        }
    }
}
