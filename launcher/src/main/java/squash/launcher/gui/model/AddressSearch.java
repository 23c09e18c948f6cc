package squash.launcher.gui.model;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Hosts;
import squash.launcher.console.Network;
import squash.launcher.console.Range;
import squash.launcher.console.Session;
import squash.launcher.system.Failure;
import squash.launcher.system.Lifetime;
import squash.net.protocol.CourtListing;
import squash.net.protocol.Event;
import squash.net.protocol.discovery.LobbyWatcher;
import squash.net.wire.message.Address;

/** Asks one machine for its courts, for networks that carry no multicast. It asks until it is given another. */
public final class AddressSearch implements AutoCloseable {
    private final Network network;
    private final Keyring keyring;

    /** Looking a name up can take seconds. */
    private final ExecutorService worker = Executors.newSingleThreadExecutor();

    private @Nullable Session<LobbyWatcher> session;

    public AddressSearch(Network network, Keyring keyring) {
        this.network = network;
        this.keyring = keyring;
    }

    /** The address is HOST or HOST:PORT. Both listeners are called on other threads. */
    public void ask(String address, Consumer<List<CourtListing>> onChange, Consumer<String> onFailure) {
        worker.execute(() -> {
            stop();
            onChange.accept(List.of());
            try {
                String[] parts = address.split(":", -1);
                int port = parts.length == 2 ? Range.PORT.parse(parts[1]) : network.port();
                var machine = new Address(Hosts.ipOf(parts[0]), port + 1);
                session = new Session<>(
                        new Network(port, network.interfaces()),
                        event -> {},
                        post -> new LobbyWatcher(machine, new SplittableRandom(), post, event -> {
                            keyring.follow(event);
                            if (event instanceof Event.Lobby lobby) {
                                onChange.accept(lobby.courts());
                            }
                        }));
                session.start(new Lifetime());
            } catch (Failure failure) {
                onFailure.accept(String.valueOf(failure.getMessage()));
            }
        });
    }

    @Override
    public void close() {
        worker.execute(this::stop);
        worker.shutdown();
    }

    private void stop() {
        if (session != null) {
            session.close();
            session = null;
        }
    }
}
