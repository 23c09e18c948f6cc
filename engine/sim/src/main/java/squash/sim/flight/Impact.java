package squash.sim.flight;

import squash.sim.court.CourtTime;
import squash.sim.court.Side;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;

/**
 * A ball meeting a surface.
 *
 * @param point the ball's centre
 * @param rolls whether the ball bounces no more after this, as when it finds the nick
 */
public record Impact(CourtTime at, Surface surface, Vec3 point, Vec3 before, Vec3 velocity, boolean rolls) {
    public Side side() {
        return surface.side();
    }

    /** The share of the kinetic energy that was kept. */
    public double factor() {
        return velocity.dot(velocity) / before.dot(before);
    }
}
