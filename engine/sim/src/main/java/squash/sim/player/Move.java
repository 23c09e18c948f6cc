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

    /** Where the run has got to, if no wall is in the way. */
    Vec3 positionAfter(double elapsed, double acceleration) {
        double running = Math.min(elapsed, seconds);
        Vec3 reached = velocityAfter(running, acceleration);
        double turning = Math.min(running, cruise.distanceTo(velocity) / acceleration);
        double braking = Math.min(elapsed - running, reached.length() / acceleration);
        return from.plus(velocity.plus(reached), turning / 2)
                .plus(reached, running - turning)
                .plus(reached.plus(velocityAfter(elapsed, acceleration)), braking / 2);
    }

    Vec3 velocityAfter(double elapsed, double acceleration) {
        double running = Math.min(elapsed, seconds);
        Vec3 reached = velocity.plus(cruise.minus(velocity).atMost(acceleration * running));
        return reached.minus(reached.atMost(acceleration * (elapsed - running)));
    }

    private static Vec3 inMillimetres(Vec3 vector) {
        return new Vec3(thousandths(vector.x()), 0, thousandths(vector.z()));
    }

    private static double thousandths(double value) {
        return Math.round(value * 1000) / 1000.0;
    }
}
