package squash.net.protocol.tournament;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.node.Node;
import squash.net.wire.message.Entry;
import squash.sim.court.Id;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Fixture;

/** Takes a window that has no match of its own to a live one: that of its next opponent, if it can. */
final class Spectator {
    private final CourtVisits visits;
    private final Id tournament;
    private final TournamentKeys keys;
    private final Consumer<ScreenUpdate> window;
    private CourtVisits.@Nullable Visit visit;
    private double liveAt;

    Spectator(CourtVisits visits, Id tournament, TournamentKeys keys, Consumer<ScreenUpdate> window) {
        this.visits = visits;
        this.tournament = tournament;
        this.keys = keys;
        this.window = window;
    }

    void watch(Draw draw, String name, Presence presence, double time, double now) {
        Set<Id> inUse = presence.fresh(time)
                .filter(entry -> entry.stage() == Entry.Stage.ON_COURT)
                .map(Entry::court)
                .collect(Collectors.toSet());
        List<Id> awaited = courtsOf(draw.awaitedBy(name).filter(Fixture::isDue).stream(), inUse);
        List<Id> live = awaited.isEmpty() ? courtsOf(draw.due().stream(), inUse) : awaited;

        if (visit != null && live.contains(visit.court()) && !visit.node().isDone()) {
            liveAt = time;
        } else if (time - liveAt >= FixturePlayer.RESULT_SECONDS) {
            stop(now);
        }
        if (visit == null && live.isEmpty()) {
            window.accept(ScreenUpdate.waiting("Waiting for a match", now));
        } else if (visit == null) {
            liveAt = time;
            Fixture match = draw.due().stream()
                    .filter(due -> due.courtIn(tournament).equals(live.get(0)))
                    .findFirst()
                    .orElseThrow();
            visit = visits.open(live.get(0), keys.accessTo(match), null, false, event -> {});
            visit.node().showTo(window);
        }
    }

    /** Gives the window to the entrant's own match. */
    void giveWayTo(Node own, double now) {
        stop(now);
        own.showTo(window);
    }

    private List<Id> courtsOf(Stream<Fixture> fixtures, Set<Id> inUse) {
        return fixtures.map(fixture -> fixture.courtIn(tournament))
                .filter(inUse::contains)
                .toList();
    }

    private void stop(double now) {
        if (visit != null) {
            visits.close(visit, now);
            visit = null;
        }
    }
}
