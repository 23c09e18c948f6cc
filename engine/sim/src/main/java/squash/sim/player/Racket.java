package squash.sim.player;

import squash.sim.court.Vec3;

/** A racket, and the legs that carry it. */
public record Racket(int widthCm, Legs legs) {
    public static final int MIN_CM = 20;
    public static final int MAX_CM = 120;
    public static final int REAL_CM = 68;

    /** An arm and a lunge. */
    private static final double ARM_METRES = 0.7;

    private static final double SHOULDER_METRES = 1.4;

    /** From the player's feet, along the floor. */
    public double reachMetres() {
        return ARM_METRES + widthCm / 100.0;
    }

    /** How far from the player's feet the centre of the strings travels in an easy swing. */
    public double sweetMetres() {
        return 0.55 * reachMetres();
    }

    public boolean reaches(Vec3 stance, Vec3 ball) {
        return ball.flat().distanceTo(stance) <= reachMetres() && ball.y() <= SHOULDER_METRES + reachMetres();
    }

    /** How far the player must stretch beyond an easy swing, in metres. */
    public double stretch(Vec3 stance, Vec3 ball) {
        double outward = Math.max(0, ball.flat().distanceTo(stance) - sweetMetres());
        return new Vec3(outward, Math.max(0, ball.y() - SHOULDER_METRES), 0).length();
    }

    public double offCentreMetres(Vec3 stance, Vec3 ball) {
        return Math.abs(ball.flat().distanceTo(stance) - sweetMetres());
    }
}
