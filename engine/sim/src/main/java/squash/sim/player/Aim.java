package squash.sim.player;

/** Where a shot is meant to go. */
public sealed interface Aim {
    Aim STRAIGHT = new Straight();

    /** No aim: straight, unless the player is pressing left or right. */
    record Straight() implements Aim {}

    /** To one side of the court, from -1 for the left to 1 for the right. */
    record Toward(double side) implements Aim {}

    /** At a spot on the front wall. */
    record Spot(double x, double y) implements Aim {}
}
