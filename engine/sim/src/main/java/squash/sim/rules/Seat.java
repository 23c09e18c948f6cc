package squash.sim.rules;

import squash.sim.court.Id;

/** A player on court, and their score. */
public record Seat(Id player, int points, int games) {}
