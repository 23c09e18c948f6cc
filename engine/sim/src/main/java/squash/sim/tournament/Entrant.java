package squash.sim.tournament;

import squash.sim.court.Id;
import squash.sim.rules.RosterPlayer;

/**
 * Someone who has entered. They are known by their name.
 *
 * @param voice the process that plays under that name at present; nobody for a house bot
 */
public record Entrant(String name, RosterPlayer.Kind kind, Id voice) {
    public static Entrant houseBot(String name) {
        return new Entrant(name, RosterPlayer.Kind.HOUSE_BOT, Id.NOBODY);
    }

    /** Whether it is run by whichever process keeps the record. */
    public boolean isHouse() {
        return kind == RosterPlayer.Kind.HOUSE_BOT;
    }
}
