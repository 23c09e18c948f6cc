package squash.sim.rules;

import squash.sim.court.CourtTime;

/** The match that began on its court at that instant was won by this side, 1 or 2. */
public record MatchResult(CourtTime begunAt, int winningSide) {}
