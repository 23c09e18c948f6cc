package squash.net.wire.message;

import squash.sim.court.Id;

/**
 * The sender is quitting. A terrain that yields names the court that its people should move to, and a player who means
 * to come back names this one; else nobody.
 */
public record Leave(Id movesTo) implements Message {}
