package squash.sim.shots;

import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.player.Aim;
import squash.sim.player.SwingContact;

/** What each kind of shot asks of its player. These differences are what give every shot its use. */
public enum Technique {
    DRIVE(new Demands(1.1, 1.1, 0.35, 0.9, 0.3)),
    /** It needs a firm stance, and a slow ball that is not too low, in front of the service boxes. */
    KILL(new Demands(1.6, 0.55, 0.35, 0.9, 0.9)),
    /** It can be played at a lunge, but needs the front wall near. */
    DROP(new Demands(0.3, 0.55, 0.15, 0.9, 0.3)),
    /** It can be lifted from any stance, but from the back it falls short. */
    LOB(new Demands(0.15, 0.55, 0.15, 0.9, 0.2)),
    /** It is hit sideways, so it digs a ball out of a back corner. From further forward it sits up. */
    BOAST(new Demands(1, 0.55, 0.05, 0, 0.3));

    /** A ball nearer than this to a side wall leaves no room for the racket. */
    private static final double TIGHT_METRES = 0.55;

    /** A back corner begins this far from the back wall and from the side wall. */
    private static final double CORNER_DEPTH_METRES = 2.4;

    private static final double CORNER_WIDTH_METRES = 1.8;

    /**
     * The trouble that each thing gives at its worst.
     *
     * @param offBalance a factor on the trouble of stretching and running
     * @param offBalanceWild the share of that trouble which also makes the shot wild
     */
    record Demands(double offBalance, double offBalanceWild, double tightBall, double corner, double fastBall) {}

    @SuppressWarnings("ImmutableEnumChecker") // a record of numbers
    final Demands demands;

    Technique(Demands demands) {
        this.demands = demands;
    }

    /** A drive that is aimed low is a kill, unless its key is never let go. */
    public static Technique of(SwingContact swing) {
        return switch (swing.shot()) {
            case DRIVE ->
                swing.aim() instanceof Aim.Toward toward
                                && toward.height() == Aim.Height.LOW
                                && !swing.release().isHeld()
                        ? KILL
                        : DRIVE;
            case DROP -> DROP;
            case LOB -> LOB;
            case BOAST -> BOAST;
        };
    }

    /** The trouble that the walls give it, for a ball there. */
    public double cramp(Vec3 ball, Size court) {
        double gap = court.width() / 2 - Math.abs(ball.x());
        double cornered = Flaw.share(ball.z() - (court.length() - CORNER_DEPTH_METRES), 1.3)
                * Flaw.share(CORNER_WIDTH_METRES - gap, 1);
        return demands.tightBall() * (1 - Flaw.share(gap, TIGHT_METRES)) + demands.corner() * cornered;
    }

    /** The trouble of playing it from there, which grows with the metres beyond where it belongs. */
    double misuse(Vec3 ball) {
        return switch (this) {
            case DRIVE -> 0;
            case KILL -> 0.6 * Flaw.share(ball.z() - 5.8, 2) + 0.3 * Flaw.share(0.5 - ball.y(), 0.4);
            case DROP -> 0.45 * Flaw.share(ball.z() - 4.5, 3);
            case LOB -> 0.7 * Flaw.share(ball.z() - 6.3, 0.7);
            case BOAST -> 0.3 * Flaw.share(7 - ball.z(), 2);
        };
    }
}
