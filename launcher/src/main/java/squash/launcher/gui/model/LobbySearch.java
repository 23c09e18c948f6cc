package squash.launcher.gui.model;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Credentials;
import squash.launcher.console.HostNames;
import squash.launcher.console.LanSession;
import squash.launcher.console.Network;
import squash.launcher.console.Range;
import squash.launcher.system.Failure;
import squash.launcher.system.Lifetime;
import squash.net.lan.LanFailure;
import squash.net.protocol.CourtListing;
import squash.net.protocol.Event;
import squash.net.protocol.discovery.LobbyWatcher;
import squash.net.wire.message.Address;
import squash.sim.game.Words;

/** Finds what is on offer: in the lobby, and at one machine for networks that carry no multicast. */
public final class LobbySearch extends Model implements AutoCloseable {
    public final Courts courts = new Courts();
    public final Tournaments tournaments = new Tournaments();
    public final Keyring keyring = new Keyring();

    private final Network network;
    private final Executor window;
    /** Looking a name up can take seconds. */
    private final ExecutorService worker = Executors.newSingleThreadExecutor();

    private Optional<LanSession<LobbyWatcher>> inTheLobby = Optional.empty();
    private Optional<LanSession<LobbyWatcher>> atTheAddress = Optional.empty();
    private String trouble = "";

    /** The models change only through {@code window}. */
    public LobbySearch(Network network, Executor window) {
        this.network = network;
        this.window = window;
    }

    public void watchTheLobby(Lifetime lifetime, Consumer<String> notes) {
        inTheLobby = Optional.of(watch(network, null, lifetime, notes, lobby -> {
            courts.update(lobby.courts());
            courts.updateOtherVersions(lobby.otherVersions());
            tournaments.update(lobby.tournaments());
        }));
    }

    /** Says what is wrong with the network, the settings or the address, in place of the last complaint. */
    public void complain(String line) {
        window.execute(() -> {
            trouble = Words.capital(line);
            changed();
        });
    }

    /** Empty for none. */
    public String trouble() {
        return trouble;
    }

    /** Asks at the HOST or HOST:PORT that is typed, until it is told to ask at another. */
    public void lookAtTheAddress() {
        if (courts.isAddressWrong()) {
            complain("An address looks like 192.168.1.20, or is the name of a machine.");
        }
        courts.address().ifPresent(this::ask);
    }

    private void ask(String address) {
        complain("");
        worker.execute(() -> {
            stopAsking();
            window.execute(() -> courts.update(address, List.of()));
            try {
                String[] parts = address.split(":", -1);
                int port = parts.length == 2 ? Range.PORT.parse(parts[1]) : network.port();
                var machine = new Address(HostNames.ipOf(parts[0]), port + 1);
                var there = new Network(port, network.interfaces());
                atTheAddress = Optional.of(watch(
                        there, machine, new Lifetime(), note -> {}, lobby -> courts.update(address, lobby.courts())));
            } catch (Failure | LanFailure failure) {
                complain(String.valueOf(failure.getMessage()));
            }
        });
    }

    /** A court on this machine is heard at an address that is of no use to anyone else. */
    public String hostOf(CourtListing court) {
        String host = court.address().host().toString();
        return host.startsWith("127.")
                ? network.addresses().stream().findFirst().orElse("this machine")
                : host;
    }

    /** What a host can tell a friend whose list stays empty. */
    public String directions() {
        List<String> addresses = network.addresses();
        return addresses.isEmpty() ? "this machine is on no network" : "at " + String.join(" or ", addresses);
    }

    @Override
    public void close() {
        worker.execute(this::stopAsking);
        worker.shutdown();
        inTheLobby.ifPresent(LanSession::close);
    }

    private LanSession<LobbyWatcher> watch(
            Network on,
            @Nullable Address machine,
            Lifetime lifetime,
            Consumer<String> notes,
            Consumer<Event.Lobby> onChange) {
        var latest = new AtomicReference<>(Event.Lobby.EMPTY);
        Consumer<Event> observer = event -> {
            boolean hasChanged = keyring.follow(event);
            if (event instanceof Event.Note note) {
                notes.accept(note.line());
            } else if (event instanceof Event.Lobby lobby) {
                latest.set(lobby);
                hasChanged = true;
            }
            if (hasChanged) {
                Event.Lobby revealed = keyring.reveal(Objects.requireNonNull(latest.get()));
                window.execute(() -> onChange.accept(revealed));
            }
        };
        return new LanSession<>(
                        on,
                        lifetime,
                        observer,
                        sockets -> new LobbyWatcher(
                                machine, Credentials.ofAListener(), new SplittableRandom(), sockets, observer))
                .start();
    }

    private void stopAsking() {
        atTheAddress.ifPresent(LanSession::close);
        atTheAddress = Optional.empty();
    }
}
