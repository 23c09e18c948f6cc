package squash.sim.court;

/**
 * How a surface returns the ball.
 *
 * @param restitution the share of the speed into the surface that comes back, for the gentlest touch
 * @param weakening how that share falls with the speed of the impact, in s/m
 * @param alongKept the share of the speed along the surface that is kept
 */
public record Rebound(double restitution, double weakening, double alongKept) {
    /** Reflects like a mirror, and keeps this share of the kinetic energy. */
    public static Rebound mirror(double energyKept) {
        double speedKept = StrictMath.sqrt(energyKept);
        return new Rebound(speedKept, 0, speedKept);
    }

    public Vec3 of(Vec3 velocity, Vec3 normal) {
        double across = velocity.dot(normal);
        double speed = Math.abs(across);
        return velocity.plus(normal, -across)
                .times(alongKept)
                .plus(normal, speed * restitution / (1 + weakening * speed));
    }
}
