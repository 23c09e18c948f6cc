package squash.sim.player;

/** A service box, as seen facing the front wall. */
public enum Box {
    LEFT,
    RIGHT;

    public Box other() {
        return this == LEFT ? RIGHT : LEFT;
    }
}
