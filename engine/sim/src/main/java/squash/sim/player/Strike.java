package squash.sim.player;

import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Hit;

/**
 * A player's claim to have hit a ball, at the precision of the wire.
 *
 * @param answers the mark of the stroke whose flight it meets
 * @param stance where the player stood
 */
public record Strike(Id ball, Id by, int answers, CourtTime at, Vec3 point, Hit hit, Vec3 stance) {
    public Strike {
        point = point.toFloats();
        stance = stance.flat().toFloats();
    }
}
