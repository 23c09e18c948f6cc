package squash.launcher.gui.model;

import java.util.Optional;
import squash.net.wire.message.TournamentReport;
import squash.sim.game.Words;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Latecomers;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/**
 * Who has entered a tournament and how far it has come, in the words of the list.
 *
 * @param tournament none of a private one
 */
public record EntryList(TournamentReport.Cover cover, Optional<Tournament> tournament) {
    /** "Knockout, 3 of 8 places taken", or "Round robin, under way: 2 matches decided". */
    public String state() {
        TournamentSetup terms = cover.terms();
        String decided = tournament
                .map(known -> known.results().size())
                .map(count -> ": " + count + (count == 1 ? " match" : " matches") + " decided")
                .orElse("");
        return Words.capital(terms.format().label().replace('-', ' '))
                + (cover.started()
                        ? ", under way" + decided
                        : ", " + cover.entrants() + " of " + terms.places() + " places taken");
    }

    public String names() {
        return cover.entrants() == 0
                ? "Nobody has entered yet"
                : tournament
                        .map(known -> String.join(", ", known.names()))
                        .orElse(Words.count(cover.entrants(), "entrant"));
    }

    /** After the start, only an entrant who has dropped out can come in, or a latecomer for whom there may be room. */
    public boolean admit(String name) {
        return !cover.started()
                || tournament
                        .map(known -> known.knownAs(name).isPresent()
                                || Latecomers.admit(known, Entrant.houseBot(name), begun -> false)
                                        .isPresent())
                        .orElse(true);
    }
}
