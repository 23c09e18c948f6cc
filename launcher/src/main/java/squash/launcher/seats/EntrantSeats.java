package squash.launcher.seats;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Defaults;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.tournament.TournamentNode;
import squash.sim.court.Look;
import squash.sim.game.LocalPlayer;
import squash.sim.game.Snapshot;
import squash.sim.tournament.Draw;
import squash.view.feed.SeatControls;
import squash.view.feed.TournamentControls;

/**
 * The entrants who take turns at one window. Their seats are numbered below {@link #MOST}, and others may use the rest.
 */
public final class EntrantSeats implements SeatControls, TournamentControls {
    private final List<Plan.Guest> planned;
    private final Set<Integer> taken = ConcurrentHashMap.newKeySet();
    private volatile Consumer<Consumer<TournamentNode>> node = task -> {};
    private volatile List<Integer> inPlay = List.of(0);
    private volatile @Nullable TournamentProgress latest;

    /** {@code planned} are those whom the node's plan has, at least one. */
    public EntrantSeats(List<Plan.Guest> planned) {
        this.planned = planned;
        IntStream.range(0, planned.size()).forEach(taken::add);
    }

    /** {@code running} does something to the node on its own thread. */
    public void connect(Consumer<Consumer<TournamentNode>> running) {
        node = running;
    }

    /** Takes each of the node's events, on its thread. */
    public void hear(Event event) {
        if (event instanceof Event.SeatRefused refused) {
            taken.remove(refused.seat());
        } else if (event instanceof TournamentProgress progress) {
            latest = progress;
        }
    }

    /** Takes what the window is about to show. While it only watches, the devices stay with their last players. */
    public void see(ScreenUpdate update) {
        if (update.state() instanceof Snapshot court && !court.locals().isEmpty()) {
            inPlay = court.locals().stream().map(LocalPlayer::seat).toList();
        }
    }

    @Override
    public List<Integer> seats() {
        return inPlay;
    }

    @Override
    public boolean takeTurns() {
        return true;
    }

    @Override
    public void add() {
        IntStream.range(0, MOST)
                .filter(seat -> !taken.contains(seat))
                .findFirst()
                .ifPresent(seat -> {
                    Plan.Guest player = SeatOptions.beside(planned.get(0), freeName(seat));
                    taken.add(seat);
                    node.accept(running -> running.seat(seat, player));
                });
    }

    @Override
    public void remove(int seat) {
        taken.remove(seat);
        node.accept(running -> running.unseat(seat));
    }

    @Override
    public void restyle(int seat, Look look) {
        node.accept(running -> running.restyle(seat, look));
    }

    @Override
    public Optional<Draw> draw() {
        return Optional.ofNullable(latest).map(TournamentProgress::draw);
    }

    @Override
    public List<String> entrants() {
        TournamentProgress progress = latest;
        return progress == null
                ? List.of()
                : IntStream.range(0, MOST)
                        .boxed()
                        .flatMap(seat -> Stream.ofNullable(progress.seats().get(seat)))
                        .toList();
    }

    @Override
    public void preferAKnockUp(boolean wanted) {
        node.accept(running -> running.preferAKnockUp(wanted));
    }

    /** The organiser can give them a better one. */
    private String freeName(int seat) {
        String name = Defaults.playerNameAt(Math.max(1, seat));
        return draw().flatMap(known -> known.tournament().knownAs(name)).isPresent() ? freeName(seat + 1) : name;
    }
}
