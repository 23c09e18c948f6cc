package squash.net.protocol.tournament;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.node.Node;
import squash.net.wire.message.Entry;
import squash.sim.court.Id;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Fixture;

/** Takes a window that has no match of its own to a live one: that of its next opponent, if it can. */
final class Spectator {
    final Consumer<ScreenUpdate> window;

    private final CourtVisits visits;
    private final Id tournament;
    private final TournamentKeys keys;
    private CourtVisits.@Nullable Visit visit;
    private double liveAt;

    Spectator(CourtVisits visits, Id tournament, TournamentKeys keys, Consumer<ScreenUpdate> window) {
        this.visits = visits;
        this.tournament = tournament;
        this.keys = keys;
        this.window = window;
    }

    /** Says whether there is a match on show. {@code player} is the window's first entrant. */
    boolean show(
            Draw draw,
            LocalEntrants.@Nullable Local player,
            boolean prefersAKnockUp,
            Presence presence,
            double time,
            double now) {
        List<Fixture> live = player != null && prefersAKnockUp ? List.of() : live(draw, player, presence, time);
        CourtVisits.Visit shown = visit;
        if (shown != null
                && !shown.node().isDone()
                && live.stream().anyMatch(match -> match.courtIn(tournament).equals(shown.court()))) {
            liveAt = time;
        } else if (time - liveAt >= FixturePlayer.RESULT_SECONDS || prefersAKnockUp) {
            stop(now);
        }
        if (visit == null && !live.isEmpty()) {
            liveAt = time;
            visit = visits.open(
                    live.get(0).courtIn(tournament), keys.accessTo(live.get(0)), Map.of(), true, event -> {});
            visit.node().showTo(window);
        }
        return visit != null;
    }

    /** Gives the window to the entrant's own match. */
    void giveWayTo(Node own, double now) {
        stop(now);
        own.showTo(window);
    }

    private List<Fixture> live(Draw draw, LocalEntrants.@Nullable Local player, Presence presence, double time) {
        Set<Id> inUse = presence.fresh(time)
                .filter(Entry::isAtItsCourt)
                .map(Entry::court)
                .collect(Collectors.toSet());
        List<Fixture> live = draw.due().stream()
                .filter(match -> inUse.contains(match.courtIn(tournament)))
                .toList();
        return Optional.ofNullable(player)
                .flatMap(own -> draw.awaitedBy(own.name()))
                .filter(live::contains)
                .map(List::of)
                .orElse(live);
    }

    private void stop(double now) {
        if (visit != null) {
            visits.close(visit, now);
        }
        visit = null;
    }
}
