package squash.net.protocol.tournament;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Plan;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.node.Node;
import squash.net.wire.message.Entry;
import squash.sim.court.Id;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Wishes;
import squash.sim.rules.Setup;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.TournamentSetup;

/**
 * Takes a window that has no match of its own to a live one: that of its next opponent, if it can. With none to watch,
 * its first entrant has a court to knock up on.
 */
final class Spectator {
    static final String WAITING = "Waiting for a match";

    private final CourtVisits visits;
    private final Id tournament;
    private final TournamentKeys keys;
    private final Consumer<ScreenUpdate> window;
    private CourtVisits.@Nullable Visit visit;

    /** Whose knock-up the visit is, if it is one. */
    private LocalEntrants.@Nullable Local alone;

    private double liveAt;

    Spectator(CourtVisits visits, Id tournament, TournamentKeys keys, Consumer<ScreenUpdate> window) {
        this.visits = visits;
        this.tournament = tournament;
        this.keys = keys;
        this.window = window;
    }

    void show(
            Draw draw,
            Optional<LocalEntrants.Local> first,
            boolean prefersAKnockUp,
            Presence presence,
            double time,
            double now) {
        LocalEntrants.Local player = first.orElse(null);
        List<Fixture> live = player != null && prefersAKnockUp ? List.of() : live(draw, player, presence, time);
        CourtVisits.Visit shown = visit;
        if (alone != null) {
            if (!alone.equals(player) || !live.isEmpty()) {
                stop(now);
            }
        } else if (shown != null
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
        } else if (visit == null && player != null) {
            alone = player;
            visit = visits.openAlone(
                    knockUpOn(draw.tournament().terms()), player.number, player.guest.named(player.name()));
            visit.node().showTo(window);
        } else if (visit == null) {
            window.accept(ScreenUpdate.waiting(WAITING, now));
        }
    }

    /** Says whether that entrant is knocking up. */
    boolean intend(LocalEntrants.Local player, Intent intent) {
        if (visit == null || !player.equals(alone)) {
            return false;
        }
        visit.node()
                .intend(
                        player.number,
                        intent.with(
                                new Wishes(false, false, false, intent.wishes().freshBall(), null, 0, null),
                                LetRequest.NO));
        return true;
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

    private static Plan.Host knockUpOn(TournamentSetup terms) {
        var setup = new Setup.Match(
                Setup.Format.SINGLES, terms.points(), terms.games(), terms.bounce(), false, false, false);
        return new Plan.Host(terms.name(), setup, 0, 1, terms.skill(), false);
    }

    private void stop(double now) {
        if (visit != null) {
            visits.close(visit, now);
        }
        visit = null;
        alone = null;
    }
}
