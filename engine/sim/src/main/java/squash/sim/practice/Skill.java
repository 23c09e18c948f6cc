package squash.sim.practice;

/** What a step of the lesson teaches, or a drill tests. */
public enum Skill {
    MOVE,
    DRIVE,
    /** Letting go as the ring closes. */
    TIMING,
    /** A drive to one side. */
    AIM,
    KILL,
    DROP,
    LOB,
    BOAST,
    VOLLEY,
    SERVE,
    /** Going back to the T after a shot. */
    RECOVER,
    /** A lob and a rest on the T, for a player who is out of breath. */
    BREATH
}
