package squash.sim.practice;

/** How one try at an exercise went. */
public enum ExerciseResult {
    GOOD,
    /** The ball was not hit, or the serve was played for its server. */
    MISSED,
    /** It bounced before it could be volleyed. */
    BOUNCED,
    WRONG_SHOT,
    EARLY,
    LATE,
    /** The key never came up. */
    HELD,
    DOWN,
    OUT,
    FAULT,
    OFF_TARGET,
    /** The shot was good, but its player was not back on the T in time. */
    NOT_BACK
}
