package squash.sim.rules;

import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/** A rally's stroke 0, as the terrain publishes it. Rally 0 is the knock-up, however often its ball is renewed. */
public record Opening(Id ball, int rally, CourtTime at, Start start) {}
