package squash.net.protocol.tournament;

import java.util.ArrayList;
import squash.net.wire.message.Entry;
import squash.sim.court.Id;
import squash.sim.rules.RosterPlayer;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** What only the keeper of the record decides: who has entered, when it starts, and who gives a walkover. */
final class Steward {
    /** Before the start, a place is given up after this long a silence. */
    private static final double PLACE_KEPT_SECONDS = 10;

    private Steward() {}

    /** A newcomer gets a place while there is one, and a namesake gets that of an entrant who has gone. */
    static Tournament admit(Tournament tournament, Id voice, Entry entry, Presence presence, double time) {
        if (entry.name().isEmpty() || entry.kind() == RosterPlayer.Kind.HOUSE_BOT || presence.hasLeft(voice)) {
            return tournament;
        }
        var entrants = new ArrayList<>(tournament.entrants());
        var comer = new Entrant(entry.name(), entry.kind(), voice);
        Entrant holder = tournament.entrant(entry.name()).orElse(null);
        if (holder == null
                && !tournament.started()
                && entrants.size() < tournament.terms().places()) {
            entrants.add(comer);
        } else if (holder != null && holder.kind() == comer.kind() && presence.isAway(holder, time)) {
            entrants.set(entrants.indexOf(holder), comer);
        } else {
            return tournament;
        }
        return tournament.withEntrants(entrants);
    }

    static Tournament review(Tournament tournament, Presence presence, double time) {
        return tournament.started() ? withWalkovers(tournament, presence, time) : whileOpen(tournament, presence, time);
    }

    private static Tournament whileOpen(Tournament before, Presence presence, double time) {
        Tournament tournament = before.withEntrants(before.entrants().stream()
                .filter(entrant -> !presence.hasLeft(entrant.voice())
                        && presence.silentSeconds(entrant, time) < PLACE_KEPT_SECONDS)
                .toList());
        TournamentSetup setup = tournament.terms();
        boolean told = presence.fresh(time).anyMatch(entry -> entry.stage() == Entry.Stage.START_NOW);
        boolean nobodyCanTell = setup.players() == TournamentSetup.UNTIL_TOLD
                && presence.organiserSilentSeconds(time) >= Presence.GRACE_SECONDS;
        int size = tournament.entrants().size();
        return size == setup.places() || (size >= TournamentSetup.MIN_PLAYERS && (told || nobodyCanTell))
                ? tournament.start()
                : tournament;
    }

    /** Of two who have both gone, the one who stayed longer goes through. An organiser out of touch gives none. */
    private static Tournament withWalkovers(Tournament before, Presence presence, double time) {
        if (before.entrants().stream()
                        .allMatch(entrant -> presence.silentSeconds(entrant, time) < Presence.GRACE_SECONDS)
                || presence.outOfTouchSeconds(before, time) > 0) {
            return before;
        }
        Tournament tournament = before;
        for (Fixture fixture : Draw.of(before).due()) {
            double first =
                    presence.silentSeconds(before.entrant(fixture.first()).orElseThrow(), time);
            double second =
                    presence.silentSeconds(before.entrant(fixture.second()).orElseThrow(), time);
            if (Math.max(first, second) >= Presence.GRACE_SECONDS) {
                tournament = tournament.with(fixture, Score.walkoverTo(first <= second, before.terms()));
            }
        }
        return tournament;
    }
}
