package squash.sim.tournament;

/** What the organiser alone can have done. {@link Orders} says when, and does it. */
public sealed interface Order {
    /** In place of a fixture's number, for the one that the name implies. */
    int IMPLIED = -1;

    /** Closes the entries. */
    record Begin() implements Order {}

    /** No new match begins, or else they do again. */
    record Pause(boolean paused) implements Order {}

    record Rename(String name, String to) implements Order {}

    record Withdraw(String name) implements Order {}

    /** Gives a match as a walkover. */
    record Award(String name, int fixture) implements Order {}

    /** Takes a result back, so that its match is played again. */
    record Undo(String name, int fixture) implements Order {}

    /** Lets another machine take the place. */
    record Relocate(String name) implements Order {}

    /** Gives a place in the draw, from 1. */
    record Seed(String name, int place) implements Order {}
}
