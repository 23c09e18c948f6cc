package squash.launcher.seats;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Json;
import squash.launcher.console.Network;
import squash.launcher.console.Terminal;
import squash.launcher.system.Jvm;
import squash.launcher.system.TypedLines;
import squash.net.protocol.Event;
import squash.phone.Invitation;
import squash.phone.LanAddress;
import squash.phone.QrCodes;
import squash.phone.guests.PhoneSeats;
import squash.sim.game.Words;
import squash.view.feed.InviteControls;
import squash.view.feed.QrCode;

/** Opens and ends a process's invitations, and tells the terminal of each. Until the first, no server is loaded. */
public final class Inviter implements InviteControls, AutoCloseable {
    static final String NO_NETWORK = "this machine is on no network. Join a Wi-Fi, or a phone's hotspot";

    private static final String ENDED = "The invitation has ended.";
    private static final String MOVED = ENDED + " Scan the new code.";
    private static final String LINES =
            "\"invite\" shows the code, \"invite INTERFACE\" moves it to another network, and \"uninvite\" ends it.";

    private final InviteOptions options;
    private final Network network;
    private final boolean isPrivate;
    private final PhoneSeats seats;
    private final Terminal terminal;
    private final boolean json;

    /** Starting a server takes many frames. */
    private final ExecutorService worker = Executors.newSingleThreadExecutor(work -> {
        var thread = new Thread(work, "invitation");
        thread.setDaemon(true);
        return thread;
    });

    private volatile @Nullable Open current;
    private volatile @Nullable LanAddress chosen;
    private volatile String trouble = "";
    private boolean closed;

    private record Open(Invitation invitation, QrCode code) {}

    public Inviter(
            InviteOptions options,
            Network network,
            boolean isPrivate,
            PhoneSeats seats,
            Terminal terminal,
            boolean json) {
        this.options = options;
        this.network = network;
        this.isPrivate = isPrivate;
        this.seats = seats;
        this.terminal = terminal;
        this.json = json;
    }

    /** Opens one if the command line asks for it. */
    public void start() {
        if (options.isWanted()) {
            open();
        }
    }

    /** Obeys what the host types about the invitation, and hands on every other line. */
    public void followTheKeyboard(Consumer<String> others) {
        if (TypedLines.follow(terminal.lifetime(), line -> obey(line, others)) && options.isWanted()) {
            worker.execute(() -> terminal.note("typed here, " + LINES));
        }
    }

    /** For a line that nothing else takes. */
    public void refuse(String line) {
        if (!line.isBlank()) {
            terminal.note("not done: \"" + line.strip() + "\" means nothing here. " + LINES);
        }
    }

    /** Takes each of the node's events, on its thread. */
    public void hear(Event event) {
        if (event instanceof Event.SeatRefused refused) {
            worker.execute(() -> Optional.ofNullable(current)
                    .ifPresent(open -> open.invitation().guests().refuse(refused.seat(), refused.cause())));
        }
    }

    @Override
    public Optional<QrCode> code() {
        return Optional.ofNullable(current).map(Open::code);
    }

    @Override
    public int phones() {
        return Optional.ofNullable(current)
                .map(open -> open.invitation().guests().seated())
                .orElse(0);
    }

    @Override
    public String caution() {
        return !trouble.isEmpty()
                ? Words.capital(trouble)
                : isPrivate ? NOT_PRIVATE : "Guests play on their phones, with nothing to install";
    }

    @Override
    public String network() {
        LanAddress address = chosen;
        return address == null ? "" : address.ip().toString();
    }

    @Override
    public void lookAtTheNetworks() {
        worker.execute(() -> {
            if (current == null) {
                chosen = addressAt(0);
            }
        });
    }

    @Override
    public void changeNetwork(int step) {
        worker.execute(() -> moveTo(addressAt(step)));
    }

    @Override
    public void open() {
        worker.execute(this::openNow);
    }

    @Override
    public void end() {
        worker.execute(() -> endNow(ENDED));
    }

    @Override
    public synchronized void close() {
        closed = true;
        endNow("The host has gone.");
    }

    private void obey(String line, Consumer<String> others) {
        String[] words = line.strip().split("\\s+", 2);
        String rest = words.length > 1 ? words[1] : "";
        switch (words[0].toLowerCase(Locale.ROOT)) {
            case "invite" -> worker.execute(() -> showAt(rest));
            case "uninvite" ->
                worker.execute(() -> {
                    if (!rest.isEmpty()) {
                        refuse(line);
                        return;
                    }
                    boolean wasOpen = current != null;
                    endNow(ENDED);
                    terminal.note(wasOpen ? "the invitation has ended." : "not done: no invitation is open.");
                });
            default -> others.accept(line);
        }
    }

    /** Shows the code at that interface, or with no name at the chosen one. */
    private void showAt(String device) {
        LanAddress address = device.isEmpty()
                ? addressAt(0)
                : LanAddress.among(List.of(device)).stream().findFirst().orElse(null);
        Open before = current;
        if (address == null && !device.isEmpty()) {
            terminal.note("not done: " + InviteOptions.noSuchInterface(device) + ".");
        } else if (before != null && Objects.equals(address, chosen)) {
            tell(before.code());
        } else {
            endNow(MOVED);
            chosen = address;
            openNow();
        }
    }

    /** So many on from the chosen one. If that has gone, the likeliest takes its place. */
    private @Nullable LanAddress addressAt(int step) {
        LanAddress before = chosen;
        if (step == 0
                && before != null
                && LanAddress.among(List.of(before.device())).contains(before)) {
            return before;
        }
        List<LanAddress> all = options.addresses(network);
        return all.isEmpty()
                ? null
                : all.get(Math.floorMod(Math.max(0, before == null ? 0 : all.indexOf(before)) + step, all.size()));
    }

    /** An open invitation goes along. */
    private void moveTo(@Nullable LanAddress address) {
        boolean moves = current != null && !Objects.equals(address, chosen);
        chosen = address;
        if (moves) {
            endNow(MOVED);
            openNow();
        }
    }

    private synchronized void openNow() {
        if (closed || current != null) {
            return;
        }
        LanAddress address = addressAt(0);
        chosen = address;
        if (address == null) {
            fail(NO_NETWORK);
            return;
        }
        if (isPrivate) {
            terminal.note(NOT_PRIVATE + ". The passphrase stays on this machine.");
        }
        try {
            seats.follow();
            var invitation = new Invitation(
                    address.ip(),
                    network.port(),
                    seats,
                    ownJar(),
                    bug -> terminal.note("a bug in the game (" + bug + "), at " + bug.getStackTrace()[0]));
            var opened = new Open(invitation, QrCodes.of(invitation.url()));
            current = opened;
            trouble = "";
            tell(opened.code());
        } catch (IOException e) {
            fail("cannot listen at " + address.ip() + " (" + e.getMessage() + ")");
        }
    }

    private synchronized void endNow(String words) {
        Open open = current;
        current = null;
        if (open != null) {
            open.invitation().end(words);
        }
    }

    private void fail(String why) {
        trouble = why;
        terminal.note("phones are not invited: " + why + ".");
    }

    private void tell(QrCode code) {
        if (!json && !Boolean.getBoolean(Jvm.LAUNCHED)) {
            code.lines().forEach(terminal::print);
        }
        terminal.printEvent(
                json,
                () -> new Json().with("event", "invite").with("t", 0).with("url", code.url()),
                null,
                () -> "Phones join at " + code.url());
    }

    /** Null if the game runs from a folder of classes. */
    private static @Nullable Path ownJar() {
        try {
            Path source = Path.of(Inviter.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            return Files.isRegularFile(source) ? source : null;
        } catch (URISyntaxException noPath) {
            return null;
        }
    }
}
