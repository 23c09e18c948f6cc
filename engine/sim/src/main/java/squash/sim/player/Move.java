package squash.sim.player;

import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;

/**
 * One run: a player at {@code from} with {@code velocity} speeds up or turns to {@code cruise}, and brakes to a stop
 * when {@code seconds} have passed. Held in whole millimetres and milliseconds, as on the wire.
 */
public record Move(CourtTime at, Vec3 from, Vec3 velocity, Vec3 cruise, double seconds) {
    /** Long enough to cross any court: the run of someone who holds a key down. */
    public static final double UNTIL_FURTHER_NOTICE = 60;

    public Move {
        from = inMillimetres(from);
        velocity = inMillimetres(velocity);
        cruise = inMillimetres(cruise);
        seconds = thousandths(seconds);
    }

    public static Move standing(CourtTime at, Vec3 where) {
        return new Move(at, where, Vec3.ZERO, Vec3.ZERO, 0);
    }

    /** The same run, braking after this long. */
    public Move lasting(double otherSeconds) {
        return new Move(at, from, velocity, cruise, otherSeconds);
    }

    /** Where the run has got to, if no wall is in the way. A crowd asks this all the time, so it makes one vector. */
    Vec3 positionAfter(double elapsed, double acceleration) {
        double running = Math.min(elapsed, seconds);
        double changeX = cruise.x() - velocity.x();
        double changeZ = cruise.z() - velocity.z();
        double change = Math.sqrt(changeX * changeX + changeZ * changeZ);
        double changed = share(change, acceleration * running);
        double reachedX = velocity.x() + changeX * changed;
        double reachedZ = velocity.z() + changeZ * changed;
        double speed = Math.sqrt(reachedX * reachedX + reachedZ * reachedZ);
        double braked = share(speed, acceleration * (elapsed - running));
        double turning = Math.min(running, change / acceleration);
        double braking = Math.min(elapsed - running, speed / acceleration);
        return new Vec3(
                from.x()
                        + (velocity.x() + reachedX) * (turning / 2)
                        + reachedX * (running - turning)
                        + (reachedX + (reachedX - reachedX * braked)) * (braking / 2),
                0,
                from.z()
                        + (velocity.z() + reachedZ) * (turning / 2)
                        + reachedZ * (running - turning)
                        + (reachedZ + (reachedZ - reachedZ * braked)) * (braking / 2));
    }

    Vec3 velocityAfter(double elapsed, double acceleration) {
        double running = Math.min(elapsed, seconds);
        Vec3 reached = velocity.plus(cruise.minus(velocity).atMost(acceleration * running));
        return reached.minus(reached.atMost(acceleration * (elapsed - running)));
    }

    /** How much of this length lies within the limit. */
    private static double share(double length, double limit) {
        return length > limit ? limit / length : 1;
    }

    private static Vec3 inMillimetres(Vec3 vector) {
        return new Vec3(thousandths(vector.x()), 0, thousandths(vector.z()));
    }

    private static double thousandths(double value) {
        return Math.round(value * 1000) / 1000.0;
    }
}
