package squash.sim.flight;

import squash.sim.court.Vec3;

/**
 * What starts a flight, at the precision of the wire. A racket mirrors the ball in its strings, and multiplies its
 * kinetic energy by {@code gain}.
 */
public record Hit(Cause cause, Vec3 normal, double gain) {
    public static final Hit OPENING = new Hit(Cause.OPENING, Vec3.ZERO, 1);

    /** The ball drops dead. */
    public static final Hit BODY = new Hit(Cause.BODY, Vec3.UP, 0);

    /** What the ball met. The order is part of the wire format. */
    public enum Cause {
        RACKET,
        BODY,
        BALL,
        /** Nothing: the terrain has put it into play. */
        OPENING
    }

    public Hit {
        normal = normal.toFloats();
        gain = (float) gain + 0.0;
    }

    public static Hit ofRacket(Vec3 normal, double gain) {
        return new Hit(Cause.RACKET, normal, gain);
    }

    /** Another ball pushes this one along the normal, and between them no energy is lost. */
    public static Hit ofBall(Vec3 normal) {
        return new Hit(Cause.BALL, normal, 1);
    }

    /** The hit that turns one velocity into the other. */
    public static Hit turning(Vec3 before, Vec3 after) {
        Vec3 turn = after.unit().minus(before.unit());
        if (turn.length() < 1e-9) {
            turn = Math.abs(before.x()) < Math.abs(before.y())
                    ? new Vec3(0, -before.z(), before.y())
                    : new Vec3(-before.z(), 0, before.x());
        }
        return Hit.ofRacket(turn.unit(), after.dot(after) / before.dot(before));
    }

    /** The velocity with which the ball leaves, before any speed cap. */
    public Vec3 on(Vec3 before) {
        Vec3 unit = normal.unit();
        return before.plus(unit, -2 * before.dot(unit)).times(StrictMath.sqrt(gain));
    }
}
