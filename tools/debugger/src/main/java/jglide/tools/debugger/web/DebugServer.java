package jglide.tools.debugger.web;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import jglide.tools.debugger.Debugger;
import jglide.traces.TraceException;
import org.slf4j.LoggerFactory;

/** Serves one debugger's page to browsers on this machine, and its trace to those that have the token. */
public final class DebugServer implements AutoCloseable {
    private static final int THREADS = 4;
    private static final String ASK_FOR_ADDRESS =
            "Put the whole address that jglide debug printed into the address bar";

    /** The page runs its own files and nothing else, and no other page may frame or embed any of them. */
    private static final Map<String, String> POLICY = Map.of(
            "Content-Security-Policy",
                    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
            "Cross-Origin-Resource-Policy", "same-origin",
            "X-Content-Type-Options", "nosniff",
            "Cache-Control", "no-store");

    private static final Map<String, String> TYPES = Map.of(
            "html",
            "text/html; charset=utf-8",
            "css",
            "text/css; charset=utf-8",
            "js",
            "text/javascript; charset=utf-8",
            "svg",
            "image/svg+xml");

    private final HttpServer server;
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    private final Routes routes;
    private final AccessTokens tokens = new AccessTokens();

    /** Starts on a port of 127.0.0.1; for 0, on any that is free. The debugger is then the server's until it is closed. */
    public DebugServer(Debugger debugger, int port) throws IOException {
        // Otherwise each response's body waits some 40 ms for its header to be acknowledged.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        routes = new Routes(debugger);
        try {
            server = HttpServer.create(
                    new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), port), 0, "/", this::handle);
        } catch (BindException e) {
            throw new IOException("cannot listen on port " + port + ": " + e.getMessage(), e);
        }
        server.setExecutor(threads);
        server.start();
    }

    /** Returns the page's address, with the token that gives access to the trace. */
    public URI address() {
        return addressWith("token=" + tokens.token());
    }

    /** Returns an address that leads there only once, and so may stand in a command line that others can read. */
    public URI addressForOneVisit() {
        return addressWith("ticket=" + tokens.newTicket());
    }

    @Override
    public void close() {
        server.stop(0);
        threads.close();
    }

    private URI addressWith(String query) {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/?" + query);
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Response response = answer(exchange);
            POLICY.forEach(exchange.getResponseHeaders()::set);
            exchange.getResponseHeaders().set("Content-Type", response.type());
            try (InputStream body = response.body()) {
                boolean empty =
                        response.length() == 0 || exchange.getRequestMethod().equals("HEAD");
                exchange.sendResponseHeaders(response.status(), empty ? -1 : response.length());
                if (!empty) {
                    body.transferTo(exchange.getResponseBody());
                }
            }
        }
    }

    private Response answer(HttpExchange exchange) {
        if (!isFromOwnPage(exchange.getRequestHeaders())) {
            return Response.error(403, ASK_FOR_ADDRESS + "; other names and other sites are refused");
        }
        String path = exchange.getRequestURI().getRawPath(), method = exchange.getRequestMethod();
        try {
            Request request = new Request(exchange);
            if (path.startsWith("/api/")) {
                return tokens.isToken(request.text("token"))
                        ? routes.answer(method + " " + path.substring("/api/".length()), request)
                        : Response.error(403, ASK_FOR_ADDRESS + "; its token is new in each run");
            }
            if (tokens.redeem(request.text("ticket"))) {
                exchange.getResponseHeaders().set("Location", address().toString());
                return Response.seeOther();
            }
            return method.equals("GET")
                    ? file(path.equals("/") ? "index.html" : path.substring(1))
                    : Response.error(405, "only GET is allowed here");
        } catch (IllegalArgumentException | TraceException e) {
            return Response.error(400, String.valueOf(e.getMessage()));
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            LoggerFactory.getLogger(DebugServer.class).debug("{} failed", path, e);
            return Response.error(
                    500, e instanceof IOException ? String.valueOf(e.getMessage()) : "internal error: " + e);
        }
    }

    /** The name rules out DNS rebinding. Its port is not checked, so that a tunnel may have another. */
    private static boolean isFromOwnPage(Headers headers) {
        String host = headers.getFirst("Host"),
                origin = headers.getFirst("Origin"),
                site = headers.getFirst("Sec-Fetch-Site");
        return host != null
                && host.matches("(?i)(127\\.0\\.0\\.1|localhost)(:\\d+)?")
                && (origin == null || origin.equalsIgnoreCase("http://" + host))
                && (site == null || site.equals("same-origin") || site.equals("none"));
    }

    private static Response file(String name) throws IOException {
        String type = name.matches("[a-z-]+\\.[a-z]+") ? TYPES.get(name.substring(name.indexOf('.') + 1)) : null;
        try (InputStream in = type == null ? null : DebugServer.class.getResourceAsStream(name)) {
            return type == null || in == null ? Response.notFound() : Response.of(type, in.readAllBytes());
        }
    }
}
