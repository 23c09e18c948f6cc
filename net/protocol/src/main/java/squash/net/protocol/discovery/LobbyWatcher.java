package squash.net.protocol.discovery;

import java.util.Comparator;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.CourtListing;
import squash.net.protocol.Datagram;
import squash.net.protocol.Event;
import squash.net.protocol.OtherVersionCourt;
import squash.net.protocol.Program;
import squash.net.protocol.Sockets;
import squash.net.protocol.transport.PacketGate;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.message.Address;
import squash.sim.court.Id;

/**
 * Tells of each change in the courts and tournaments that answer, as an {@link Event.Lobby}, until it is told to quit.
 */
public final class LobbyWatcher implements Program {
    private final PacketGate gate;
    private final CourtBrowser courts;
    private final TournamentBrowser tournaments = new TournamentBrowser();
    private Event.Lobby shown = Event.Lobby.EMPTY;
    private double deadline = Double.NEGATIVE_INFINITY;
    private boolean done;

    /**
     * {@code machine} is where to ask by address: the game's port + 1. With none, it asks the whole LAN. With no key it
     * checks no signature, and so starts sooner.
     */
    public LobbyWatcher(
            @Nullable Address machine,
            @Nullable SigningKey key,
            RandomGenerator ids,
            Sockets sockets,
            Consumer<Event> observer) {
        gate = new PacketGate(sockets, observer, key, null);
        courts = new CourtBrowser(gate, Id.random(ids), machine);
    }

    @Override
    public void hear(Datagram datagram, double now) {
        if (gate.admit(datagram, now)
                .filter(heard -> courts.hear(heard, now) || tournaments.hear(heard, now))
                .isPresent()) {
            show(now);
        }
    }

    @Override
    public void wake(double now) {
        deadline = courts.ask(now);
        show(now);
    }

    @Override
    public double deadline() {
        return deadline;
    }

    @Override
    public void quit(double now) {
        done = true;
    }

    @Override
    public boolean isDone() {
        return done;
    }

    private void show(double now) {
        var lobby = new Event.Lobby(
                courts.notices().stream()
                        .map(CourtBrowser.Notice::listing)
                        .sorted(Comparator.comparingDouble(CourtListing::foundMs)
                                .thenComparing(CourtListing::court))
                        .toList(),
                courts.otherVersions().stream()
                        .sorted(Comparator.comparingDouble(OtherVersionCourt::foundMs)
                                .thenComparing(OtherVersionCourt::court))
                        .toList(),
                tournaments.notices(now).stream()
                        .map(TournamentBrowser.Notice::listing)
                        .filter(listing -> !listing.cover().over())
                        .toList());
        // A record's own equals is slow to link, which would hold up the first court that `list` prints.
        if (!lobby.courts().equals(shown.courts())
                || !lobby.otherVersions().equals(shown.otherVersions())
                || !lobby.tournaments().equals(shown.tournaments())) {
            shown = lobby;
            gate.tell(lobby);
        }
    }
}
