package squash.phone;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.websocket.server.ServerWebSocketContainer;
import org.jspecify.annotations.Nullable;
import squash.net.lan.Runner;
import squash.net.wire.message.Address.Ip;
import squash.phone.guests.GuestList;
import squash.phone.guests.PageCodec;

/** Serves the page and its WebSocket on one address, under the invitation's token. */
public final class PageServer implements AutoCloseable {
    private static final int MAX_CONNECTIONS = 160;
    private static final int MAX_THREADS = 8;
    private static final int MAX_HEADER_BYTES = 8192;
    private static final Duration IDLE = Duration.ofSeconds(10);

    /** A page that has stopped reading soon fills it, and is then sent no stale positions. */
    private static final int SEND_BUFFER_BYTES = 64 * 1024;

    private final TokenGate gate = new TokenGate(new SecureRandom());
    private final GuestList guests;
    private final PageFiles files;
    private final Server server;
    private final ServerWebSocketContainer sockets;
    private final String origin;

    /** If the port is in use, it takes any other. */
    public PageServer(Ip address, int port, GuestList guests, @Nullable Path jar) throws IOException {
        this.guests = guests;
        files = new PageFiles(jar);
        var threads = new QueuedThreadPool(MAX_THREADS, 2);
        threads.setName("phones");
        threads.setDaemon(true);
        server = new Server(threads);
        var http = new HttpConfiguration();
        http.setSendServerVersion(false);
        http.setRequestHeaderSize(MAX_HEADER_BYTES);
        var connector = new ServerConnector(server, 1, 1, new HttpConnectionFactory(http));
        connector.setHost(address.toString());
        connector.setIdleTimeout(IDLE.toMillis());
        connector.setAcceptedSendBufferSize(SEND_BUFFER_BYTES);
        server.addConnector(connector);
        server.addBean(new NetworkConnectionLimit(MAX_CONNECTIONS, server));
        sockets = ServerWebSocketContainer.ensure(server);
        sockets.setIdleTimeout(IDLE);
        sockets.setMaxTextMessageSize(PageCodec.MAX_BYTES);
        sockets.setMaxBinaryMessageSize(PageCodec.MAX_BYTES);
        server.setHandler(new Routes());
        try {
            connector.setPort(port);
            connector.open();
        } catch (IOException inUse) {
            connector.setPort(0);
            connector.open();
        }
        origin = "http://" + address + ":" + connector.getLocalPort();
        LifeCycle.start(server);
    }

    public String url() {
        return origin + gate.root();
    }

    @Override
    public void close() {
        LifeCycle.stop(server);
    }

    private final class Routes extends Handler.Abstract {
        @Override
        public boolean handle(Request request, Response response, Callback done) {
            String path = Objects.requireNonNullElse(request.getHttpURI().getPath(), "");
            TokenGate.Answer answer = gate.check(Request.getRemoteAddr(request), path, Runner.seconds());
            String from = request.getHeaders().get(HttpHeader.ORIGIN);
            HttpFields.Mutable headers = response.getHeaders();
            headers.put(HttpHeader.CACHE_CONTROL, "no-store");
            headers.put("X-Content-Type-Options", "nosniff");
            if (answer == TokenGate.Answer.TOO_MANY_TRIES) {
                refuse(
                        response,
                        HttpStatus.TOO_MANY_REQUESTS_429,
                        "Too many wrong addresses. Wait a moment, and try again.",
                        done);
            } else if (answer == TokenGate.Answer.REFUSED) {
                refuse(
                        response,
                        HttpStatus.FORBIDDEN_403,
                        "This invitation has ended, or its address is mistyped. Scan the code again.",
                        done);
            } else if (from == null ? path.equals(gate.root() + "socket") : !from.equals(origin)) {
                refuse(response, HttpStatus.FORBIDDEN_403, "Only the game's own page may ask for this.", done);
            } else if (!HttpMethod.GET.is(request.getMethod()) && !HttpMethod.HEAD.is(request.getMethod())) {
                refuse(response, HttpStatus.METHOD_NOT_ALLOWED_405, "Nothing can be sent here.", done);
            } else if (path.length() < gate.root().length()) {
                Response.sendRedirect(request, response, done, url());
            } else {
                serve(path.substring(gate.root().length()), request, response, done);
            }
            return true;
        }

        private void serve(String name, Request request, Response response, Callback done) {
            if (name.equals("socket")
                    && sockets.upgrade(
                            (asked, answer, upgraded) -> {
                                // Compression would cost the host time, and hide a message's size.
                                answer.setExtensions(List.of());
                                return new PageSocket(guests);
                            },
                            request,
                            response,
                            done)) {
                return;
            }
            files.named(name)
                    .ifPresentOrElse(
                            file -> {
                                response.getHeaders()
                                        .put(HttpHeader.CONTENT_TYPE, file.type())
                                        .put("Referrer-Policy", "same-origin")
                                        .put(
                                                "Content-Security-Policy",
                                                "default-src 'self'; img-src data:; frame-ancestors 'none';"
                                                        + " connect-src 'self' " + origin.replace("http", "ws"));
                                response.write(true, file.bytes(), done);
                            },
                            () -> refuse(response, HttpStatus.NOT_FOUND_404, "There is no such file.", done));
        }
    }

    private static void refuse(Response response, int status, String words, Callback done) {
        response.setStatus(status);
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, "text/plain; charset=utf-8");
        response.write(true, StandardCharsets.UTF_8.encode(words + "\n"), done);
    }
}
