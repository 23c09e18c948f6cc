package squash.sim.flight;

import squash.sim.court.Court;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;

/** One step of a flight, in which the acceleration is constant. It starts {@code start} seconds after the stroke. */
record Arc(double start, Vec3 position, Vec3 velocity, Vec3 acceleration, boolean rolling) {
    static final double STEP_SECONDS = 0.02;
    private static final Vec3 FALL = new Vec3(0, -Court.GRAVITY, 0);

    /** In m/s². */
    private static final double ROLLING_FRICTION = 2.5;

    /** Drag is taken at the middle of the step. */
    static Arc flying(double start, Vec3 position, Vec3 velocity, double drag) {
        Vec3 midway = velocity.plus(FALL.plus(velocity, -drag * velocity.length()), STEP_SECONDS / 2);
        return new Arc(start, position, velocity, FALL.plus(midway, -drag * midway.length()), false);
    }

    static Arc rolling(double start, Vec3 position, Vec3 velocity) {
        return velocity.length() <= ROLLING_FRICTION * STEP_SECONDS
                ? still(start, position)
                : new Arc(start, position, velocity, velocity.unit().times(-ROLLING_FRICTION), true);
    }

    static Arc still(double start, Vec3 position) {
        return new Arc(start, position, Vec3.ZERO, Vec3.ZERO, true);
    }

    boolean isStill() {
        return acceleration.equals(Vec3.ZERO);
    }

    Vec3 positionAfter(double seconds) {
        return position.plus(velocity, seconds).plus(acceleration, seconds * seconds / 2);
    }

    Vec3 velocityAfter(double seconds) {
        return velocity.plus(acceleration, seconds);
    }

    /** How long until the ball touches the surface's plane from the front, solved exactly; infinite for never. */
    double secondsTo(Surface surface) {
        double distance = surface.distanceTo(position);
        double gap = Math.max(0, distance - Court.BALL_RADIUS_METRES);
        double speed = velocity.dot(surface.normal());
        double pull = acceleration.dot(surface.normal());
        double discriminant = speed * speed - 2 * pull * gap;
        if (distance < 0 || discriminant < 0 || (speed >= 0 && pull >= 0)) {
            return Double.POSITIVE_INFINITY;
        }
        double root = StrictMath.sqrt(discriminant);
        return speed < 0 ? 2 * gap / (root - speed) : (speed + root) / -pull;
    }
}
