package squash.launcher.gui.model;

import squash.sim.text.Words;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** Who has entered a tournament and how far it has come, in the words of the list. */
public record EntryList(Tournament tournament) {

    /** "Knockout, 3 of 8 places taken", or "Round robin, under way: 2 matches decided". */
    public String state() {
        TournamentSetup terms = tournament.terms();
        int decided = tournament.results().size();
        return Words.capital(terms.format().label().replace('-', ' '))
                + (tournament.started()
                        ? ", under way: " + decided + (decided == 1 ? " match" : " matches") + " decided"
                        : ", " + tournament.entrants().size() + " of " + terms.places() + " places taken");
    }

    public String names() {
        return tournament.entrants().isEmpty() ? "Nobody has entered yet" : String.join(", ", tournament.names());
    }

    /** After the start, only an entrant who has dropped out can come in. */
    public boolean admit(String name) {
        return !tournament.started() || tournament.entrant(name).isPresent();
    }
}
