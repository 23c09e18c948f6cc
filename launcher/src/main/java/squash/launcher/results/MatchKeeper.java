package squash.launcher.results;

import java.io.IOException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.launcher.system.BlockingWork;
import squash.net.protocol.Event;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.events.OwnResults;
import squash.sim.court.Id;
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;
import squash.sim.rules.RosterPlayer;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;

/** Keeps a live court's last match for the window, and adds the person's own to their results. */
public final class MatchKeeper implements AutoCloseable {
    private final OwnResults own = new OwnResults(this::ended, this::keep);
    private final Supplier<ResultsFile> file;
    private final Consumer<String> complaints;

    /** The network's thread never waits for a disk. This one starts with the first result. */
    private final ExecutorService saver = Executors.newSingleThreadExecutor();

    /** What no disk would take, for the next try. Only the saver's thread uses it. */
    private final List<ResultRow> unsaved = new ArrayList<>();

    /** The courts of undone matches that have their row. Only the network's thread uses it. */
    private final Set<Id> undone = new HashSet<>();

    private volatile @Nullable MatchStats last;

    public MatchKeeper(Supplier<ResultsFile> file, Consumer<String> complaints) {
        this.file = file;
        this.complaints = complaints;
    }

    /** What the process must tell of the game. */
    public Consumer<Event> observer() {
        return own.andThen(this::takeBack);
    }

    /** The same for someone at another screen, whose matches the window does not show. */
    public Consumer<Event> observerElsewhere() {
        return new OwnResults(match -> {}, this::keep).andThen(this::takeBack);
    }

    /** The last that was seen to its end. Any thread may ask. */
    public Optional<MatchStats> last() {
        return Optional.ofNullable(last);
    }

    /** Waits for a result that is being saved. */
    @Override
    public void close() {
        saver.execute(this::tryALastTime);
        if (!BlockingWork.finish(saver)) {
            complaints.accept("the last result is not saved: its file is held by another game.");
        }
    }

    private void ended(MatchStats match) {
        if (match.isFinished()) {
            last = match;
        }
    }

    private void keep(MatchStats match, PlayerStats me) {
        if (!me.bot()) {
            saver.execute(() -> save(when -> ResultRow.of(match, me, when)));
        }
    }

    /** It goes by the record alone, since the match may have been saved before this process came back. */
    private void takeBack(Event event) {
        if (event instanceof TournamentProgress progress) {
            for (Fixture fixture : progress.draw().fixtures()) {
                for (Id court : fixture.undoneCourtsIn(progress.id())) {
                    personIn(fixture, progress)
                            .filter(me -> undone.add(court))
                            .ifPresent(me -> saver.execute(
                                    () -> save(when -> ResultRow.undoing(court, me, fixture.opponentOf(me), when))));
                }
            }
        }
    }

    private static Optional<String> personIn(Fixture fixture, TournamentProgress progress) {
        return progress.tournament().entrants().stream()
                .filter(entrant -> entrant.kind() == RosterPlayer.Kind.PERSON)
                .map(Entrant::name)
                .filter(name -> fixture.has(name) && progress.seats().containsValue(name))
                .findFirst();
    }

    private void save(Function<LocalDateTime, ResultRow> row) {
        unsaved.add(row.apply(LocalDateTime.now(ZoneId.systemDefault())));
        flush(" The result is kept for another try, after the next match and at the end.");
    }

    private void tryALastTime() {
        if (!unsaved.isEmpty()) {
            flush("");
        }
        unsaved.forEach(row -> complaints.accept(
                "this result is not saved: " + String.join(",", row.cells().values())));
    }

    private void flush(String otherwise) {
        try {
            file.get().add(unsaved, complaints);
            unsaved.clear();
        } catch (IOException failure) {
            complaints.accept(failure.getMessage() + otherwise);
        }
    }
}
