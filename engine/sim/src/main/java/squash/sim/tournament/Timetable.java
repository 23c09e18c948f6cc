package squash.sim.tournament;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import squash.sim.court.Id;

/**
 * Which matches are on. One is due as soon as its two have played their earlier ones, so no round is waited for. Where
 * a player shares a window, it waits until the steward has called it.
 */
public final class Timetable {
    private Timetable() {}

    /**
     * The steward's calls. No window is needed in two places, a match that is on keeps its windows, and of the others
     * those go first whose players have waited longest.
     *
     * @param begun whether a match that is due is under way
     * @param waited for how long an entrant has been free, or less than nothing if they are not there
     */
    public static Tournament call(Draw draw, Predicate<Fixture> begun, ToDoubleFunction<Entrant> waited) {
        Tournament tournament = draw.tournament();
        Proceedings proceedings = tournament.proceedings();
        var candidates = new ArrayList<>(draw.due());
        candidates.sort(Comparator.comparing(fixture -> !begun.test(fixture)));
        if (!proceedings.paused()) {
            candidates.addAll(inTurn(draw, waited));
        }
        var called = new ArrayList<Fixture>();
        var inUse = new HashSet<Id>();
        for (Fixture fixture : candidates) {
            List<Id> needed = windowsOf(fixture, tournament);
            if (Collections.disjoint(inUse, needed)) {
                inUse.addAll(needed);
                called.add(fixture);
            }
        }
        return tournament.with(proceedings.calling(called));
    }

    /**
     * The one after whom an entrant's window is called: the first to have entered at it. None if they need no window.
     */
    public static Optional<Entrant> hostOf(Entrant entrant, Tournament tournament) {
        return atTheWindowOf(entrant, tournament).findFirst();
    }

    private static boolean sharesAWindow(Entrant entrant, Tournament tournament) {
        return atTheWindowOf(entrant, tournament).count() > 1;
    }

    /** With those marked that are due or queued. */
    static List<Fixture> withStates(Tournament tournament, List<Fixture> fixtures) {
        Proceedings proceedings = tournament.proceedings();
        var marked = new ArrayList<>(fixtures);
        var busy = new HashSet<String>();
        for (boolean called : List.of(true, false)) {
            for (int index = 0; index < fixtures.size(); index++) {
                Fixture fixture = fixtures.get(index);
                if (fixture.isAhead()
                        && fixture.isPaired()
                        && proceedings.called().contains(fixture.number()) == called) {
                    if (!busy.contains(fixture.first()) && !busy.contains(fixture.second())) {
                        boolean isDue = called
                                || (!proceedings.paused()
                                        && playersOf(fixture, tournament)
                                                .noneMatch(player -> sharesAWindow(player, tournament)));
                        marked.set(index, fixture.in(isDue ? Fixture.State.DUE : Fixture.State.QUEUED));
                    }
                    busy.addAll(fixture.players());
                }
            }
        }
        return marked;
    }

    private static List<Fixture> inTurn(Draw draw, ToDoubleFunction<Entrant> waited) {
        ToDoubleFunction<Fixture> together = fixture ->
                playersOf(fixture, draw.tournament()).mapToDouble(waited).sum();
        return draw.queued().stream()
                .filter(fixture -> playersOf(fixture, draw.tournament())
                        .mapToDouble(waited)
                        .allMatch(seconds -> seconds >= 0))
                .sorted(Comparator.comparingDouble(together).reversed())
                .toList();
    }

    private static List<Id> windowsOf(Fixture fixture, Tournament tournament) {
        return playersOf(fixture, tournament)
                .flatMap(entrant -> entrant.window().stream())
                .toList();
    }

    private static Stream<Entrant> playersOf(Fixture fixture, Tournament tournament) {
        return fixture.players().stream().flatMap(name -> tournament.entrant(name).stream());
    }

    private static Stream<Entrant> atTheWindowOf(Entrant entrant, Tournament tournament) {
        return tournament.entrants().stream()
                .filter(other -> other.window().isPresent() && other.window().equals(entrant.window()));
    }
}
