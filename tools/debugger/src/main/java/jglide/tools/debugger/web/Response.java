package jglide.tools.debugger.web;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** What the server sends. */
record Response(int status, String type, long length, InputStream body) {
    static final String BINARY = "application/octet-stream", JSON_TYPE = "application/json", PNG = "image/png";

    static Response of(String type, byte[] body) {
        return new Response(200, type, body.length, new ByteArrayInputStream(body));
    }

    static Response json(Object value) throws IOException {
        return of(JSON_TYPE, JSON.std.asBytes(value));
    }

    static Response error(int status, String message) {
        byte[] body = message.getBytes(StandardCharsets.UTF_8);
        return new Response(status, "text/plain; charset=utf-8", body.length, new ByteArrayInputStream(body));
    }

    static Response seeOther() {
        return new Response(303, BINARY, 0, InputStream.nullInputStream());
    }

    static Response notFound() {
        return error(404, "there is no such page");
    }
}
