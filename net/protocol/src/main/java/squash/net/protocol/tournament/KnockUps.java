package squash.net.protocol.tournament;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import squash.net.protocol.ScreenUpdate;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Wishes;
import squash.sim.tournament.TournamentSetup;

/** The courts for one on which this process's entrants knock up between their matches. */
final class KnockUps {
    private final CourtVisits visits;
    private final Map<LocalEntrants.Local, CourtVisits.Visit> courts = new LinkedHashMap<>();

    KnockUps(CourtVisits visits) {
        this.visits = visits;
    }

    /** From now on just these have one, each on that screen. */
    void giveTo(Map<LocalEntrants.Local, Consumer<ScreenUpdate>> alone, TournamentSetup terms, double now) {
        courts.forEach((local, visit) -> {
            if (!alone.containsKey(local)) {
                visits.close(visit, now);
            }
        });
        courts.keySet().retainAll(alone.keySet());
        alone.forEach((local, screen) -> {
            if (!courts.containsKey(local)) {
                CourtVisits.Visit visit = visits.openAlone(terms, local.number, local.guest.named(local.name()));
                visit.node().showTo(screen);
                courts.put(local, visit);
            }
        });
    }

    /** Says whether that entrant is knocking up. */
    boolean intend(LocalEntrants.Local local, Intent intent) {
        CourtVisits.Visit court = courts.get(local);
        if (court != null) {
            var wishes = new Wishes(false, false, false, intent.wishes().freshBall(), null, 0, null);
            court.node().intend(local.number, intent.with(wishes, LetRequest.NO));
        }
        return court != null;
    }
}
