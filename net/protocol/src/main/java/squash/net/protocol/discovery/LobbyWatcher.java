package squash.net.protocol.discovery;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.CourtListing;
import squash.net.protocol.Datagram;
import squash.net.protocol.Observer;
import squash.net.protocol.Program;
import squash.net.protocol.Sockets;
import squash.net.protocol.transport.PacketGate;
import squash.net.protocol.transport.Protocol;
import squash.net.wire.message.Address;
import squash.sim.court.Id;

/** Keeps a list of the courts that answer, until it is told to quit. */
public final class LobbyWatcher implements Program {
    private static final Comparator<CourtListing> AS_FOUND =
            Comparator.comparingDouble(CourtListing::foundMs).thenComparing(CourtListing::court);

    private final PacketGate gate;
    private final CourtBrowser browser;
    private final Consumer<List<CourtListing>> onChange;
    private List<CourtListing> shown = List.of();
    private Consumer<List<NewerCourt>> onNewer = courts -> {};
    private List<NewerCourt> newerShown = List.of();
    private final TournamentBrowser tournaments = new TournamentBrowser();
    private Consumer<List<TournamentListing>> onTournaments = all -> {};
    private List<TournamentListing> tournamentsShown = List.of();
    private double deadline = Double.NEGATIVE_INFINITY;
    private boolean done;

    /**
     * @param machine where to ask by address: the game's port + 1. With none, it asks the whole LAN.
     * @param onChange is given all the courts, in the order in which they were found
     */
    public LobbyWatcher(
            @Nullable Address machine,
            RandomGenerator ids,
            Sockets post,
            Observer observer,
            Consumer<List<CourtListing>> onChange) {
        gate = new PacketGate(Protocol.THIS_RELEASE, post, observer, null, false);
        browser = new CourtBrowser(gate, Id.random(ids), machine);
        this.onChange = onChange;
    }

    /** Tells the same way of the courts that need a newer release. */
    public LobbyWatcher onNewerCourts(Consumer<List<NewerCourt>> listener) {
        onNewer = listener;
        return this;
    }

    /** Tells the same way of the tournaments that are not over. */
    public LobbyWatcher onTournaments(Consumer<List<TournamentListing>> listener) {
        onTournaments = listener;
        return this;
    }

    @Override
    public void hear(Datagram datagram, double now) {
        if (gate.admit(datagram)
                .filter(heard -> browser.hear(heard, now) || tournaments.hear(heard, now))
                .isPresent()) {
            show(now);
        }
    }

    @Override
    public void wake(double now) {
        deadline = browser.ask(now);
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
        List<TournamentListing> held = tournaments.notices(now).stream()
                .map(TournamentBrowser.Notice::listing)
                .filter(listing -> !listing.tournament().isOver())
                .toList();
        if (!held.equals(tournamentsShown)) {
            tournamentsShown = held;
            onTournaments.accept(held);
        }
        List<CourtListing> courts = browser.notices().stream()
                .map(CourtBrowser.Notice::listing)
                .sorted(AS_FOUND)
                .toList();
        if (!courts.equals(shown)) {
            shown = courts;
            onChange.accept(courts);
        }
        List<NewerCourt> newer = browser.newerCourts().stream()
                .sorted(Comparator.comparingDouble(NewerCourt::foundMs).thenComparing(NewerCourt::court))
                .toList();
        if (!newer.equals(newerShown)) {
            newerShown = newer;
            onNewer.accept(newer);
        }
    }
}
