package squash.sim.flight;

import squash.sim.court.Vec3;

/**
 * What a racket does to a ball: mirrors it in the strings, and multiplies its kinetic energy by {@code gain}.
 * Held at the precision of the wire.
 */
public record Hit(Vec3 normal, double gain) {
    /** For a stroke 0, which no racket plays. */
    public static final Hit NONE = new Hit(Vec3.ZERO, 1);

    public Hit {
        normal = normal.toFloats();
        gain = (float) gain + 0.0;
    }

    /** The hit that turns one velocity into the other. */
    public static Hit turning(Vec3 before, Vec3 after) {
        Vec3 turn = after.unit().minus(before.unit());
        if (turn.length() < 1e-9) {
            turn = Math.abs(before.x()) < Math.abs(before.y())
                    ? new Vec3(0, -before.z(), before.y())
                    : new Vec3(-before.z(), 0, before.x());
        }
        return new Hit(turn.unit(), after.dot(after) / before.dot(before));
    }

    /** The velocity with which the ball leaves, before any speed cap. */
    public Vec3 on(Vec3 before) {
        Vec3 unit = normal.unit();
        return before.plus(unit, -2 * before.dot(unit)).times(StrictMath.sqrt(gain));
    }
}
