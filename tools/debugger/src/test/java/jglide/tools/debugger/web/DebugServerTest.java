package jglide.tools.debugger.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import jglide.api.Profile;
import jglide.tools.debugger.Debugger;
import jglide.tools.debugger.Source;
import jglide.tools.debugger.Traces;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whom the server answers, and with what. */
class DebugServerTest {
    private Debugger debugger;
    private DebugServer server;
    private String host, token;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        debugger = Debugger.open(Source.of(Traces.small(folder)), Profile.VOODOO1);
        server = new DebugServer(debugger, 0);
        host = "Host: " + server.address().getAuthority();
        token = "&" + server.address().getQuery();
    }

    @AfterEach
    void stop() throws IOException {
        server.close();
        debugger.close();
    }

    @Test
    void itServesItsPageOnLoopback() throws IOException {
        assertThat(server.address().getHost()).isEqualTo("127.0.0.1");
        assertThat(ask("GET /", host)).startsWith("HTTP/1.1 200").contains("default-src 'self'", "<title>jglide");
        assertThat(ask("GET /main.js", "Host: localhost:1234")).startsWith("HTTP/1.1 200");
    }

    @Test
    void otherNamesAndSitesAreRefused() throws IOException {
        for (String headers : List.of(
                "Host: example.invalid",
                "Host: localhost.example.invalid",
                "Accept: */*",
                host + "\r\nOrigin: http://example.invalid",
                host + "\r\nOrigin: null",
                host + "\r\nOrigin: http://127.0.0.1:1",
                host + "\r\nSec-Fetch-Site: cross-site",
                host + "\r\nSec-Fetch-Site: same-site")) {
            assertThat(ask("POST /api/off?call=7" + token, headers)).as(headers).startsWith("HTTP/1.1 403");
        }
        assertThat(ask("GET /api/off?call=7" + token, host)).startsWith("HTTP/1.1 404");
        assertThat(debugger.edits()).isEmpty();
    }

    @Test
    void theTraceIsOnlyForThoseWithTheToken() throws IOException {
        String secret = token.substring("&token=".length());
        for (String wrong : List.of("", "&token=", token + "0", token.substring(0, token.length() - 1))) {
            for (String request : List.of("GET /api/index?from=0", "GET /api/save?", "POST /api/off?call=7")) {
                assertThat(ask(request + wrong, host))
                        .as(request + wrong)
                        .startsWith("HTTP/1.1 403")
                        .doesNotContain(secret);
            }
        }
        assertThat(ask("GET /", host) + ask("GET /", "Host: example.invalid")).doesNotContain(secret);
        assertThat(debugger.edits()).isEmpty();
        try (DebugServer other = new DebugServer(debugger, 0)) {
            assertThat(other.address().toString()).doesNotContain(secret);
        }
    }

    @Test
    void aTicketLeadsToTheTokenOnce() throws IOException {
        String visit = "GET /?" + server.addressForOneVisit().getQuery();
        assertThat(ask(visit, host)).startsWith("HTTP/1.1 303").contains("Location: " + server.address());
        assertThat(ask(visit, host))
                .startsWith("HTTP/1.1 200")
                .doesNotContain(server.address().getQuery());
    }

    @Test
    void nothingButThePagesFilesIsServed() throws IOException {
        for (String path : List.of(
                "/Routes.class", "/../Debugger.class", "/%2e%2e/main.js", "/small.jsonl", "/pom.xml", "/missing.js")) {
            assertThat(ask("GET " + path, host)).as(path).startsWith("HTTP/1.1 404");
        }
    }

    @Test
    void aBadQuestionGetsItsCause() throws IOException {
        assertThat(ask("GET /api/details?call=99" + token, host))
                .startsWith("HTTP/1.1 400")
                .contains("there is no call 99");
        assertThat(ask("GET /api/picture?call=x" + token, host)).endsWith("call must be a whole number");
        assertThat(ask("GET /api/history?frame=0&x=-1&y=0" + token, host)).contains("there is no pixel -1,0");
        assertThat(ask("POST /api/screenshot?name=empty.png" + token, host)).contains("empty.png: ");
    }

    /** Uses a socket, since Java's client will not send another host's name. */
    private String ask(String request, String headers) throws IOException {
        try (Socket socket =
                new Socket(InetAddress.ofLiteral("127.0.0.1"), server.address().getPort())) {
            socket.getOutputStream()
                    .write((request + " HTTP/1.1\r\n" + headers + "\r\nConnection: close\r\n\r\n")
                            .getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
