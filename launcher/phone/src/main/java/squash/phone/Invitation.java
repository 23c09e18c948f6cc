package squash.phone;

import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.net.lan.Runner;
import squash.net.wire.message.Address.Ip;
import squash.phone.guests.GuestList;
import squash.phone.guests.PhoneSeats;

/** Lets phones take seats of this process, until it is ended. */
public final class Invitation {
    private final GuestList guests;
    private final PageServer server;
    private final ScheduledExecutorService ticker = Executors.newSingleThreadScheduledExecutor(work -> {
        var thread = new Thread(work, "phone pages");
        thread.setDaemon(true);
        return thread;
    });

    /**
     * @param port the TCP port to try first. A page's stored choices last from one evening to the next only on one
     *     port.
     * @param jar the game's, to offer to guests
     * @param bugs is told of the first fault in keeping the pages up to date, which goes on
     */
    @SuppressWarnings("FutureReturnValueIgnored") // the task catches what it throws
    public Invitation(Ip address, int port, PhoneSeats seats, @Nullable Path jar, Consumer<RuntimeException> bugs)
            throws IOException {
        guests = new GuestList(seats, new SecureRandom(), jar != null);
        server = new PageServer(address, port, guests, jar);
        var told = new AtomicBoolean();
        ticker.scheduleWithFixedDelay(
                () -> {
                    try {
                        guests.tick(Runner.seconds());
                    } catch (RuntimeException bug) {
                        if (!told.getAndSet(true)) {
                            bugs.accept(bug);
                        }
                    }
                },
                0,
                (long) (GuestList.TICK_SECONDS * 1000),
                TimeUnit.MILLISECONDS);
    }

    public String url() {
        return server.url();
    }

    public GuestList guests() {
        return guests;
    }

    /** With these words for the pages. */
    public void end(String words) {
        ticker.shutdown();
        guests.end(words);
        server.close();
    }
}
