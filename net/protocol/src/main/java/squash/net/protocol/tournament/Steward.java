package squash.net.protocol.tournament;

import java.util.ArrayList;
import java.util.function.Predicate;
import squash.net.protocol.Timing;
import squash.net.wire.message.Entry;
import squash.sim.court.Id;
import squash.sim.rules.RosterPlayer;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/**
 * What only the keeper of the record decides: who has entered, when it starts, and who gives a walkover. It is asked
 * only while it hears a majority, but for giving back a place.
 */
final class Steward {
    /** Before the start, a place is given up after this long a silence. */
    static final double PLACE_KEPT_SECONDS = 10;

    /** When a split heals, its processes are not all heard again at the same instant. */
    static final double STEADY_SECONDS = 10;

    /** Two who fell silent together may be playing on. */
    private static final double PAIR_AWAITED_SECONDS = 600;

    private Steward() {}

    /**
     * A newcomer gets a place while there is one, and a namesake with the same key gets that of an entrant who has
     * gone.
     */
    static Tournament admit(
            Tournament tournament, Id voice, Entry entry, Predicate<Id> hasThatKey, Presence presence, double time) {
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
        } else if (holder != null
                && holder.kind() == comer.kind()
                && hasThatKey.test(holder.voice())
                && presence.isAway(holder, time)) {
            entrants.set(entrants.indexOf(holder), comer);
        } else {
            return tournament;
        }
        return tournament.withEntrants(entrants);
    }

    static Tournament whileOpen(Tournament before, Presence presence, double time) {
        Tournament tournament = before.withEntrants(before.entrants().stream()
                .filter(entrant -> !presence.hasLeft(entrant.voice())
                        && presence.silentSeconds(entrant, time) < PLACE_KEPT_SECONDS)
                .toList());
        TournamentSetup setup = tournament.terms();
        boolean told = presence.fresh(time).anyMatch(entry -> entry.stage() == Entry.Stage.START_NOW);
        boolean nobodyCanTell = setup.players() == TournamentSetup.UNTIL_TOLD
                && presence.organiserSilentSeconds(time) >= Timing.SEAT_KEPT;
        int size = tournament.entrants().size();
        return size == setup.places() || (size >= TournamentSetup.MIN_PLAYERS && (told || nobodyCanTell))
                ? tournament.start()
                : tournament;
    }

    /** Of two who have both gone, the one who stayed longer goes through. */
    static Tournament withWalkovers(Tournament before, Presence presence, double time) {
        Tournament tournament = before;
        for (Fixture fixture : Draw.of(before).due()) {
            Entrant first = before.entrant(fixture.first()).orElseThrow();
            Entrant second = before.entrant(fixture.second()).orElseThrow();
            boolean toFirst = presence.silentSeconds(first, time) <= presence.silentSeconds(second, time);
            if (isDue(toFirst ? first : second, toFirst ? second : first, presence, time)) {
                tournament = tournament.with(fixture, Score.walkoverTo(toFirst, before.terms()));
            }
        }
        return tournament;
    }

    private static boolean isDue(Entrant winner, Entrant loser, Presence presence, double time) {
        double gone = presence.silentSeconds(loser, time);
        if (gone < Timing.SEAT_KEPT || presence.hasLeft(loser.voice())) {
            return gone >= Timing.SEAT_KEPT;
        } else if (!presence.isAway(winner, time)) {
            return presence.presentSeconds(winner, time) >= STEADY_SECONDS;
        }
        boolean together =
                !presence.hasLeft(winner.voice()) && gone - presence.silentSeconds(winner, time) < STEADY_SECONDS;
        return !together || gone >= PAIR_AWAITED_SECONDS;
    }
}
