package squash.net.protocol.events;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Event;
import squash.net.protocol.TournamentProgress;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;
import squash.sim.rules.MatchResult;
import squash.sim.rules.Seat;
import squash.sim.tournament.Fixture;

/**
 * Picks out the results that a process may store: those of its own players' matches, once they can no longer be
 * decided otherwise. On a court that is when its players agree, and in a tournament when its record says so.
 */
public final class OwnResults implements Consumer<Event> {
    private static final int MAX_WAITING = 32;

    private final Statistician statistician;
    private final BiConsumer<MatchStats, PlayerStats> store;
    private final Map<List<Object>, MatchStats> waiting = new LruMap<>(MAX_WAITING);
    private final Set<Event.Agreed> agreed = Collections.newSetFromMap(new LruMap<>(MAX_WAITING));
    private final Set<List<Object>> stored = Collections.newSetFromMap(new LruMap<>(MAX_WAITING));
    private Map<Id, Fixture> decidedByCourt = Map.of();
    private final EntrantNames names = new EntrantNames();

    private Id court = Id.NOBODY;

    /** {@code audience} gets every match that is seen, at once. */
    public OwnResults(Consumer<MatchStats> audience, BiConsumer<MatchStats, PlayerStats> store) {
        statistician = new Statistician(audience.andThen(this::await));
        this.store = store;
    }

    @Override
    public void accept(Event event) {
        statistician.accept(event);
        if (event instanceof CourtEvent.Ready ready) {
            court = ready.court();
        } else if (event instanceof Event.Agreed result) {
            agreed.add(result);
            storeWhatCounts();
        } else if (event instanceof TournamentProgress progress) {
            names.follow(progress.tournament());
            decidedByCourt = progress.draw().decided().stream()
                    .collect(Collectors.toMap(
                            fixture -> fixture.courtIn(progress.id()), fixture -> fixture, (one, other) -> one));
            Fixture here = decidedByCourt.get(court);
            if (here != null && here.isWalkover()) {
                statistician.finish();
            }
            storeWhatCounts();
        }
    }

    private void await(MatchStats match) {
        if (ownPlayers(match).findAny().isPresent() && !stored.contains(keyOf(match))) {
            waiting.put(keyOf(match), match);
            storeWhatCounts();
        }
    }

    /** A tournament's court has one match, though it may be founded again. */
    private static List<Object> keyOf(MatchStats match) {
        return match.setup().tournament() ? List.of(match.court()) : List.of(match.court(), match.begunAt());
    }

    private void storeWhatCounts() {
        waiting.values().removeIf(match -> {
            List<PlayerStats> own = ownPlayers(match).toList();
            Optional<MatchStats> counted =
                    own.stream().flatMap(me -> asItCounts(match, me).stream()).findFirst();
            counted.ifPresent(result -> own.forEach(me -> store.accept(result, me)));
            return counted.isPresent() && stored.add(keyOf(match));
        });
    }

    private Optional<MatchStats> asItCounts(MatchStats match, PlayerStats me) {
        if (match.setup().tournament()) {
            return Optional.ofNullable(decidedByCourt.get(match.court()))
                    .map(fixture -> match.wonBy(
                            names.now(fixture.winner()).equals(names.now(me.name()))
                                    ? me.side()
                                    : Seat.otherSide(me.side()),
                            fixture.isWalkover()));
        }
        var result = new MatchResult(match.begunAt(), Math.max(match.winningSide(), match.walkoverTo()));
        return Optional.of(match).filter(same -> agreed.contains(new Event.Agreed(me.id(), result)));
    }

    private Stream<PlayerStats> ownPlayers(MatchStats match) {
        return match.players().stream().filter(me -> statistician.isOwn(me.id()) && !me.replaced());
    }
}
