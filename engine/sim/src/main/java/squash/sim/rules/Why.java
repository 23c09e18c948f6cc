package squash.sim.rules;

import java.util.Locale;

/** Why a rally ended. */
public enum Why {
    NOT_UP,
    DOWN,
    OUT,
    FAULT,
    LET,
    DEAD,
    /** Only with a referee for interference, like the two below. */
    STROKE,
    NO_LET,
    /** The ball hit a player, and that cost the rally by itself. */
    HIT;

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
