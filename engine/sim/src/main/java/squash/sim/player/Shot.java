package squash.sim.player;

/** What a player can prepare. In arcade they are all the same swing. */
public enum Shot {
    DRIVE,
    DROP,
    LOB,
    BOAST
}
