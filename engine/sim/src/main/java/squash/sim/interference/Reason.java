package squash.sim.interference;

import squash.sim.court.Labelled;

/** What a decision is about: one of the four things that a striker is owed, or a ball that hit someone. */
public enum Reason implements Labelled {
    VIEW,
    ACCESS,
    SWING,
    FRONT_WALL,
    HIT,
    NONE
}
