package squash.net.protocol.tournament;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import squash.net.wire.message.Entry;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.rules.RosterPlayer;
import squash.sim.tournament.Absence;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Orders;
import squash.sim.tournament.Timetable;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/**
 * Who is ready for their match, who has gone, and who has waited how long. Every member keeps this, as any may inherit.
 */
final class Attendance {
    /** Someone whose match has been due for this long is named to the room. */
    private static final double AWAITED_AFTER_SECONDS = 120;

    private final Id tournament;
    private final Presence presence;
    private final ResultBook book;
    private final Map<Id, Double> dueSince = new HashMap<>();

    /** When each entrant last had a match, by their tag. */
    private final Map<Integer, Double> busyAt = new LruMap<>(2 * TournamentSetup.MAX_PLAYERS);

    Attendance(Id tournament, Presence presence, ResultBook book) {
        this.tournament = tournament;
        this.presence = presence;
        this.book = book;
    }

    void follow(double time) {
        var courts = new HashSet<Id>();
        for (Fixture due : book.draw().due()) {
            courts.add(due.courtIn(tournament));
            dueSince.putIfAbsent(due.courtIn(tournament), time);
            busyAt.put(due.pairing().first(), time);
            busyAt.put(due.pairing().second(), time);
        }
        dueSince.keySet().retainAll(courts);
    }

    /** Whether a point has been played, or both players are on its court and ready. */
    boolean hasBegun(Fixture fixture, double time) {
        return fixture.isPaired()
                && (book.unfinished().containsKey(fixture.courtIn(tournament))
                        || fixture.players().stream().allMatch(name -> isReady(name, fixture, time)));
    }

    Orders orders(double time) {
        return new Orders(book.draw(), fixture -> hasBegun(fixture, time));
    }

    /** The record, with the matches called that can be on. */
    Tournament called(double time) {
        return Timetable.call(
                book.draw(),
                fixture -> hasBegun(fixture, time),
                entrant -> presence.isAway(entrant, time) ? -1 : time - busyAt.getOrDefault(entrant.tag(), 0.0));
    }

    List<Absence> absences(double time) {
        var absences = new ArrayList<Absence>();
        List<Entrant> entrants = book.known().entrants();
        for (int place = 0; place < entrants.size(); place++) {
            Entrant entrant = entrants.get(place);
            Fixture next = book.draw().nextOf(entrant.name()).orElse(null);
            if (presence.isAway(entrant, time) && (next != null || !book.known().started())) {
                absences.add(new Absence(place, Absence.Reason.GONE, presence.secondsToComeBack(entrant, time)));
            } else if (next != null
                    && next.isDue()
                    && entrant.kind() == RosterPlayer.Kind.PERSON
                    && !hasBegun(next, time)
                    && !isReady(entrant.name(), next, time)) {
                boolean isLate = time - dueSince.getOrDefault(next.courtIn(tournament), time) >= AWAITED_AFTER_SECONDS;
                absences.add(new Absence(place, isLate ? Absence.Reason.AWAITED : Absence.Reason.NOT_READY, 0));
            }
        }
        return absences;
    }

    private boolean isReady(String name, Fixture fixture, double time) {
        Id court = fixture.courtIn(tournament);
        return presence.fresh(time)
                .anyMatch(entry -> entry.stage() == Entry.Stage.ON_COURT
                        && entry.court().equals(court)
                        && entry.name().equals(name));
    }
}
