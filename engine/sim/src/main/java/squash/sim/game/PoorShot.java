package squash.sim.game;

import squash.sim.court.CourtTime;
import squash.sim.shots.Flaw;

/** A swing that went badly, and why. Only its own player's process knows of it. */
public record PoorShot(CourtTime at, Flaw flaw) {}
