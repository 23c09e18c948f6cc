package squash.view.feed;

import squash.sim.court.Vec3;

/**
 * A shoe meeting the floor.
 *
 * @param force from 0 for a shuffle to 1 for a sprint or a lunge
 * @param skids whether the player is braking or turning on it
 */
public record Footfall(Vec3 point, double force, boolean skids) {}
