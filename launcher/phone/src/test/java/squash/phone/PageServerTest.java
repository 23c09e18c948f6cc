package squash.phone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import squash.net.wire.message.Address.Ip;
import squash.phone.guests.FakeSeats;
import squash.phone.guests.GuestList;
import squash.phone.guests.PageCodec;

/** The real server, on loopback. */
@Timeout(60)
class PageServerTest {
    private static final Ip LOOPBACK = Ip.ofV4(0x7F000001);
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final FakeSeats seats = new FakeSeats();
    private final GuestList guests = new GuestList(seats, new SplittableRandom(1), true);
    private PageServer server;
    private String origin;

    @BeforeEach
    void start() throws IOException {
        server = new PageServer(LOOPBACK, 0, guests, null);
        origin = "http://" + URI.create(server.url()).getAuthority();
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void withoutTheTokenEveryPathIsRefusedAndGuessingIsCutOff() {
        assertThat(List.of("/", "/main.js", "/squash.jar", "/socket", "/aaaaaaaaaa/"))
                .allMatch(path -> get(origin + path).statusCode() == 403);
        assertThat(get(server.url() + "other.js").statusCode()).isEqualTo(404);
        assertThat(get(server.url().replaceFirst("/$", "")).headers().firstValue("Location"))
                .contains(server.url());

        assertThat(IntStream.range(0, 200)
                        .map(guess -> get(origin + "/" + guess + "/").statusCode()))
                .contains(429);
    }

    @Test
    void thePageIsSmallAndLoadsNothingFromOutside() throws IOException {
        try (Stream<Path> files = Files.list(
                Path.of(System.getProperty("squash.root"), "launcher/phone/src/main/resources/squash/phone/page"))) {
            assertThat(files.map(file -> file.getFileName().toString()))
                    .containsExactlyInAnyOrderElementsOf(PageFiles.NAMES);
        }
        List<HttpResponse<String>> answers = PageFiles.NAMES.stream()
                .map(name -> get(server.url() + name.replace("index.html", "")))
                .toList();

        assertThat(answers).allSatisfy(answer -> {
            assertThat(answer.statusCode()).isEqualTo(200);
            assertThat(answer.body()).doesNotContainPattern("https?:");
            assertThat(answer.headers().firstValue("Content-Security-Policy").orElseThrow())
                    .startsWith("default-src 'self'");
        });
        assertThat(answers.stream()
                        .mapToInt(answer -> answer.body().getBytes(StandardCharsets.UTF_8).length)
                        .sum())
                .isLessThan(150_000);
    }

    @Test
    void onlyThePagesOwnOriginGetsASocket() throws InterruptedException {
        for (WebSocket.Builder stranger :
                List.of(CLIENT.newWebSocketBuilder(), from("http://other.invalid"), from("null"), from(origin + "0"))) {
            assertThatThrownBy(() -> connect(stranger, new Inbox()))
                    .hasCauseInstanceOf(WebSocketHandshakeException.class);
        }

        var inbox = new Inbox();
        connect(from(origin), inbox).sendText("{\"type\":\"Join\",\"name\":\"south\",\"colour\":1}", true);
        assertThat(inbox.texts.take()).contains("Welcome");
        assertThat(inbox.texts.take()).contains("Seated");
        assertThat(seats.seated.values()).containsExactly("south");
    }

    @Test
    void aLongMessageOrABinaryOneEndsTheSocketUnheeded() throws InterruptedException {
        String join = "{\"type\":\"Join\",\"name\":\"south\",\"colour\":1}";
        List<Consumer<WebSocket>> abuses = List.of(
                socket -> socket.sendText(join + " ".repeat(PageCodec.MAX_BYTES), true),
                socket -> socket.sendBinary(StandardCharsets.UTF_8.encode(join), true));
        for (Consumer<WebSocket> abuse : abuses) {
            var inbox = new Inbox();
            WebSocket socket = connect(from(origin), inbox);
            assertThat(inbox.texts.take()).contains("Welcome");
            abuse.accept(socket);
            assertThat(inbox.texts.take()).isEqualTo(Inbox.CLOSED);
        }
        assertThat(seats.seated).isEmpty();
    }

    @Test
    void aSecondInvitationTakesAnotherPortAndAnotherToken() throws IOException {
        URI first = URI.create(server.url());
        try (var other = new PageServer(LOOPBACK, first.getPort(), guests, null)) {
            URI second = URI.create(other.url());

            assertThat(second.getPort()).isNotEqualTo(first.getPort());
            assertThat(get(second.resolve(first.getPath()).toString()).statusCode())
                    .isEqualTo(403);
            assertThat(get(other.url()).statusCode()).isEqualTo(200);
        }
    }

    private static HttpResponse<String> get(String url) {
        return CLIENT.sendAsync(HttpRequest.newBuilder(URI.create(url)).build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    private static WebSocket.Builder from(String pageOrigin) {
        return CLIENT.newWebSocketBuilder().header("Origin", pageOrigin);
    }

    private WebSocket connect(WebSocket.Builder builder, Inbox inbox) {
        return builder.buildAsync(URI.create(server.url().replaceFirst("http", "ws") + "socket"), inbox)
                .join();
    }

    private static final class Inbox implements WebSocket.Listener {
        static final String CLOSED = "closed";

        final BlockingQueue<String> texts = new LinkedBlockingQueue<>();
        private final StringBuilder parts = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            parts.append(part);
            if (last) {
                texts.add(parts.toString());
                parts.setLength(0);
            }
            socket.request(1);
            return null;
        }

        @Override
        public CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
            texts.add(CLOSED);
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable error) {
            texts.add(CLOSED);
        }
    }
}
