package squash.sim.player;

import squash.sim.court.Size;
import squash.sim.court.Vec3;

/** How fast a player can run, in m/s, and change speed, in m/s², and on which floor. */
public record Legs(double topSpeed, double acceleration, Size court) {
    private static final double BODY_RADIUS_METRES = 0.25;

    /** At top speed all the way. */
    public double secondsToRun(Vec3 from, Vec3 to) {
        return from.distanceTo(to) / topSpeed;
    }

    /** The nearest place to this point where a player can stand. */
    public Vec3 confine(Vec3 point) {
        double side = court.width() / 2 - BODY_RADIUS_METRES;
        return new Vec3(
                Math.max(-side, Math.min(side, point.x())),
                0,
                Math.max(BODY_RADIUS_METRES, Math.min(court.length() - BODY_RADIUS_METRES, point.z())));
    }
}
