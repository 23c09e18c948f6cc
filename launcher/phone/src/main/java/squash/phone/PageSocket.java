package squash.phone;

import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;
import squash.net.lan.Runner;
import squash.phone.guests.GuestList;
import squash.phone.guests.PageLink;
import squash.phone.guests.Visit;

/** A page's WebSocket. It is public for Jetty to call. */
public final class PageSocket implements Session.Listener.AutoDemanding, PageLink {
    private static final int MAX_WAITING_MESSAGES = 32;

    private final GuestList guests;
    private final AtomicInteger backlog = new AtomicInteger();
    private final Callback written = Callback.from(backlog::decrementAndGet, failure -> drop());
    private volatile @Nullable Session session;
    private volatile Optional<Visit> visit = Optional.empty();

    PageSocket(GuestList guests) {
        this.guests = guests;
    }

    @Override
    public void onWebSocketOpen(Session opened) {
        session = opened;
        opened.setMaxOutgoingFrames(MAX_WAITING_MESSAGES);
        visit = guests.open(this, Runner.seconds());
        if (visit.isEmpty()) {
            opened.close(StatusCode.TRY_AGAIN_LATER, "", Callback.NOOP);
        }
    }

    @Override
    public void onWebSocketText(String text) {
        visit.ifPresent(page -> page.hear(text, Runner.seconds()));
    }

    @Override
    public void onWebSocketBinary(ByteBuffer bytes, Callback done) {
        done.succeed();
        part();
    }

    /** A page sends no ping or pong, and no limit on messages would count them. */
    @Override
    public void onWebSocketPing(ByteBuffer bytes) {
        part();
    }

    @Override
    public void onWebSocketPong(ByteBuffer bytes) {
        part();
    }

    @Override
    public void onWebSocketError(Throwable cause) {
        part();
    }

    @Override
    public void onWebSocketClose(int status, String reason, Callback done) {
        done.succeed();
        part();
    }

    @Override
    public void send(String text) {
        backlog.incrementAndGet();
        Objects.requireNonNull(session).sendText(text, written);
    }

    @Override
    public int backlog() {
        return backlog.get();
    }

    @Override
    public void close() {
        Objects.requireNonNull(session).close();
    }

    @Override
    public void drop() {
        Objects.requireNonNull(session).disconnect();
    }

    private void part() {
        Optional<Visit> ended = visit;
        visit = Optional.empty();
        ended.ifPresent(page -> page.drop(Runner.seconds()));
    }
}
