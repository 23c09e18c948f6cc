package squash.sim.court;

import java.util.Locale;

/** The six sides of a box, in the order in which an arcade court gets them. */
public enum Side {
    FLOOR,
    FRONT,
    RIGHT,
    LEFT,
    CEILING,
    BACK;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
