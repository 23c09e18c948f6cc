package squash.sim.rules;

import squash.sim.court.Id;
import squash.sim.player.Wishes;

/**
 * A player on the roster, as the referee sees them.
 *
 * @param away gone silent; the roster keeps them for a minute, in case they come back
 */
public record RosterPlayer(Id id, Kind kind, boolean away, Wishes wishes) {
    /** Who holds the racket. A house bot is one that the terrain's own process runs. */
    public enum Kind {
        PERSON,
        BOT,
        HOUSE_BOT
    }

    public boolean isPerson() {
        return kind == Kind.PERSON;
    }

    public boolean isHouse() {
        return kind == Kind.HOUSE_BOT;
    }
}
