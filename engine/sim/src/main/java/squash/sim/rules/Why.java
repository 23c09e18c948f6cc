package squash.sim.rules;

import squash.sim.court.Labelled;

/** Why a rally ended. */
public enum Why implements Labelled {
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
    HIT
}
