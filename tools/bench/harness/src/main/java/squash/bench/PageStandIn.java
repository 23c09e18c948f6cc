package squash.bench;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** Speaks as a page does, with no browser: all of its input 30 times a second, and at once on a change. */
final class PageStandIn implements WebSocket.Listener {
    static final long REPEAT_MILLIS = 33;

    private static final HttpClient CLIENT =
            HttpClient.newBuilder().executor(Runnable::run).build();

    private final WebSocket socket;
    private String thumbs = thumbs(0, 0, false);
    private volatile boolean hasAMarker;

    PageStandIn(String url, String name) {
        socket = CLIENT.newWebSocketBuilder()
                .header("Origin", "http://" + URI.create(url).getAuthority())
                .buildAsync(URI.create(url.replaceFirst("http", "ws") + "socket"), this)
                .join();
        send("{\"type\":\"Join\",\"name\":\"" + name + "\",\"colour\":0}");
    }

    boolean hasAMarker() {
        return hasAMarker;
    }

    synchronized void hold(double x, double z, boolean drive) {
        thumbs = thumbs(x, z, drive);
        repeat();
    }

    synchronized void repeat() {
        send(thumbs);
    }

    void pressReady() {
        send("{\"type\":\"Press\",\"request\":\"READY\"}");
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        String message = text.toString();
        if (message.startsWith("{\"type\":\"Guide\"")) {
            hasAMarker = !message.contains("\"marker\":null");
        }
        from.request(1);
        return null;
    }

    private synchronized void send(String text) {
        socket.sendText(text, true).join();
    }

    private static String thumbs(double x, double z, boolean drive) {
        return "{\"type\":\"Thumbs\",\"x\":" + x + ",\"z\":" + z + ",\"shot\":" + (drive ? "\"DRIVE\"" : "null")
                + ",\"letGoAt\":null,\"assist\":true}";
    }
}
