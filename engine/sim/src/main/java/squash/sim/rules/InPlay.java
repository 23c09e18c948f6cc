package squash.sim.rules;

/** A rally that is on. Its strokes up to number {@code scored} have been counted, where single strokes score. */
public record InPlay(Opening opening, int scored) {}
