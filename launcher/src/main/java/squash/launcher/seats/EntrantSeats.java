package squash.launcher.seats;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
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
import squash.net.protocol.events.EntrantNames;
import squash.net.protocol.tournament.TournamentNode;
import squash.sim.court.Look;
import squash.sim.game.LocalPlayer;
import squash.sim.game.Snapshot;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.view.feed.SeatControls;
import squash.view.feed.TournamentControls;

/**
 * The entrants who take turns at one window. Their seats are numbered below {@link #MOST}, and others may use the rest.
 */
public final class EntrantSeats implements SeatControls, TournamentControls {
    private final List<Plan.Guest> planned;
    private final Consumer<Consumer<TournamentNode>> node;
    private final EntrantNames names = new EntrantNames();
    private final Set<Integer> taken = ConcurrentHashMap.newKeySet();
    /** By seat, for those whom the menu is entering. */
    private final Map<Integer, CompletableFuture<Optional<String>>> answers = new ConcurrentHashMap<>();

    private volatile List<Integer> inPlay = List.of(0);
    private volatile @Nullable TournamentProgress latest;

    /**
     * @param planned those whom the node's plan has, at least one
     * @param node does something to the node on its own thread
     */
    public EntrantSeats(List<Plan.Guest> planned, Consumer<Consumer<TournamentNode>> node) {
        this.planned = planned;
        this.node = node;
        IntStream.range(0, planned.size()).forEach(taken::add);
    }

    /** Takes each of the node's events, on its thread. */
    public void hear(Event event) {
        if (event instanceof Event.SeatRefused refused) {
            taken.remove(refused.seat());
            answer(refused.seat(), Optional.of(refused.cause()));
        } else if (event instanceof TournamentProgress progress) {
            latest = progress;
            names.follow(progress.tournament());
            progress.seats().keySet().forEach(seat -> answer(seat, Optional.empty()));
        }
    }

    /**
     * Gives what the window is to show of this update. While it only watches, the devices stay with their last players.
     */
    public ScreenUpdate see(ScreenUpdate update) {
        if (update.state() instanceof Snapshot court && !court.locals().isEmpty()) {
            inPlay = court.locals().stream().map(LocalPlayer::seat).toList();
        }
        return names.mend(update);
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
    @SuppressWarnings("FutureReturnValueIgnored") // nobody has asked, so nobody is told of a refusal
    public void add() {
        enter(spareName());
    }

    @Override
    public CompletableFuture<Optional<String>> enter(String name) {
        var answer = new CompletableFuture<Optional<String>>();
        OptionalInt free =
                IntStream.range(0, MOST).filter(seat -> !taken.contains(seat)).findFirst();
        if (free.isEmpty()) {
            answer.complete(Optional.of("At most " + MOST + " entrants can share a window."));
        } else if (isTaken(name)) {
            answer.complete(Optional.of("The name “" + name + "” is taken. Choose another."));
        } else {
            int seat = free.getAsInt();
            taken.add(seat);
            answers.put(seat, answer);
            node.accept(running -> running.seat(seat, SeatOptions.beside(planned.get(0), name)));
        }
        return answer;
    }

    @Override
    public String spareName() {
        return IntStream.iterate(1, seat -> seat + 1)
                .mapToObj(Defaults::playerNameAt)
                .filter(name -> draw().flatMap(known -> known.tournament().knownAs(name))
                        .isEmpty())
                .findFirst()
                .orElseThrow();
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

    /** Whether a place that has been left may be taken from here is for the tournament to say. */
    private boolean isTaken(String name) {
        TournamentProgress progress = latest;
        return progress != null
                && progress.tournament().entrants().stream()
                        .filter(entrant -> entrant.name().equalsIgnoreCase(name))
                        .anyMatch(entrant -> !entrant.name().equals(name)
                                || !(entrant.is(Entrant.Flag.MOVABLE)
                                        || progress.away().containsKey(name)));
    }

    private void answer(int seat, Optional<String> refusal) {
        Optional.ofNullable(answers.remove(seat)).ifPresent(asked -> asked.complete(refusal));
    }
}
