package squash.sim.rules;

import java.util.Locale;

/** Why a rally ended. */
public enum Why {
    NOT_UP,
    DOWN,
    OUT,
    FAULT,
    LET,
    DEAD;

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
