package squash.sim.shots;

import java.util.random.RandomGenerator;
import squash.sim.court.Regulation;
import squash.sim.court.Side;
import squash.sim.court.Vec3;
import squash.sim.player.Aim;
import squash.sim.player.Shot;
import squash.sim.player.SwingContact;

/**
 * What a swing of this quality makes of each shot: a spot on the front wall and a length, as the ball's velocity. Pairs
 * of numbers are in metres, for a perfect swing and for the loosest.
 */
public record MatchShot(ShotSolver solver, SwingContact swing, Aim.Toward aim, SwingQuality quality) {
    /** A drive would bounce for the second time here, if the back wall were not in the way. */
    private static final double DRIVE_LENGTH_METRES = 10.7;

    private static final double HIGH_DRIVE_METRES = 1.2;

    /** A cross-court is meant to end beyond the side wall, so that it passes wide of the T. */
    private static final double CROSS_COURT_GAP_METRES = -0.55;

    /** In m/s. */
    private static final double KILL_PACE = 30;

    /** With the lively ball, and before what the distance adds. A dead ball can be played more softly. */
    private static final double DROP_PACE = 3.8;

    private static final double MISHIT_PACE = 22;

    /** For a release that is as bad as any. */
    private static final double MISHIT_CHANCE = 0.16;

    private static final double LOWEST_METRES = Regulation.TIN_TOP + 0.1;

    /** From further back a short shot scatters more, so it is aimed higher by this share of the distance. */
    private static final double RISE = 0.01;

    private static final double NICK_GAP_METRES = 0.05;
    private static final double LIVELY_RESTITUTION = 0.74;

    /** Out of the reach of anyone who stands at the front wall. */
    private static final double SERVE_HEIGHT_METRES = 2.85;

    private static final double LOB_SERVE_HEIGHT_METRES = 3.9;
    private static final double SERVE_LENGTH_METRES = 7.8;

    /** A serve stays this far in, to come down below the side wall's out line. */
    private static final double SERVE_GAP_METRES = 0.9;

    /**
     * The mouse aims to a side beyond this far from the middle, low below the first height, and high above the next.
     */
    private static final double SIDE_METRES = 0.8;

    private static final double LOW_METRES = 1.15;
    private static final double HIGH_METRES = 3;

    /** Every device chooses among the same nine aims, so that none is the strongest. */
    public static Aim.Toward aimOf(Aim wanted) {
        if (wanted instanceof Aim.Spot spot) {
            double depth = spot.y() < LOW_METRES ? -1 : spot.y() > HIGH_METRES ? 1 : 0;
            return Aim.Toward.of(new Vec3(Math.abs(spot.x()) < SIDE_METRES ? 0 : spot.x(), 0, depth));
        }
        return new Aim.Toward(wanted.sideways(), ((Aim.Toward) wanted).height());
    }

    public Vec3 inRally(RandomGenerator random) {
        double stray = random.nextGaussian() * quality.looseness();
        Vec3 meant =
                switch (Technique.of(swing)) {
                    case DRIVE ->
                        isMishit(random) ? mishit() : drive(stray, random.nextGaussian() * quality.looseness());
                    case KILL -> kill(stray);
                    case DROP -> drop(stray);
                    case LOB -> lob(stray);
                    case BOAST -> boast(stray);
                };
        return quality.spoil(meant, random);
    }

    /** Across the court, and always a fair one, whatever the aim. A lob, or a high aim, serves high. */
    public Vec3 serve(RandomGenerator random) {
        boolean high = swing.shot() == Shot.LOB || aim.height() == Aim.Height.HIGH;
        double x = -Math.signum(from().x()) * (solver.halfWidth() - SERVE_GAP_METRES + random.nextDouble(-0.15, 0.15));
        var landing = new ShotSolver.Landing(1, x, SERVE_LENGTH_METRES + random.nextDouble(-0.3, 0.3));
        return solver.toLanding(from(), high ? LOB_SERVE_HEIGHT_METRES : SERVE_HEIGHT_METRES, landing);
    }

    /**
     * The lower that it meets the front wall, the faster it must go to reach its length. A troubled drive falls short.
     * One that is never let go is high and slow, and lands anywhere.
     */
    private Vec3 drive(double stray, double deeper) {
        boolean held = swing.release().isHeld();
        double height = quality.between(0.82, held ? 1.6 : 1.25)
                + deadness()
                + 0.03 * from().z()
                + 0.45 * from().y()
                + (aim.height() == Aim.Height.HIGH ? HIGH_DRIVE_METRES : 0);
        double length = quality.between(DRIVE_LENGTH_METRES, held ? 9.6 : 8.2) + (held ? 1.6 : 0.8) * deeper;
        double x = finish(side() * from().x() < 0 ? CROSS_COURT_GAP_METRES : 0.1, 0.55, stray);
        return solver.toLanding(from(), notTooSteep(height), new ShotSolver.Landing(2, x, Math.max(6, length)));
    }

    /** A drive clears the tin by too much to stray into it, so bad timing has to drag it there. */
    private boolean isMishit(RandomGenerator random) {
        return !swing.release().isHeld()
                && random.nextDouble() < MISHIT_CHANCE * swing.release().mistiming();
    }

    private Vec3 mishit() {
        return solver.toWidth(from(), Regulation.TIN_TOP / 2, MISHIT_PACE, from().x());
    }

    /** Hard and low, at the nick. */
    private Vec3 kill(double stray) {
        return solver.toWidth(
                from(),
                aboveTheTin(0.03, 0.53),
                KILL_PACE * quality.between(1, 0.7),
                side() * (solver.halfWidth() - nickGap(stray)));
    }

    /** With little more pace than carries it to the wall, and never more sideways than forward. */
    private Vec3 drop(double stray) {
        double range = from().z();
        double across = side() * (solver.halfWidth() - nickGap(stray)) - from().x();
        return solver.toWidth(
                from(),
                aboveTheTin(0, swing.release().isHeld() ? 0.9 : 0.55),
                Math.min(DROP_PACE - 6 * deadness() + 1.3 * range, 3 * range),
                from().x() + Math.max(-range, Math.min(range, across)));
    }

    /** As high as the ceiling allows, and far enough in to come down below the side wall's out line. */
    private Vec3 lob(double stray) {
        var landing = new ShotSolver.Landing(1, finish(0.75, 2, stray / 2), quality.between(8.4, 5));
        double height = notTooSteep(quality.between(4.32, 3.8));
        Vec3 velocity = solver.toLanding(from(), height, landing);
        while (height > 1 && solver.peak(from(), velocity) > quality.between(5.45, 4)) {
            height -= 0.2;
            velocity = solver.toLanding(from(), height, landing);
        }
        return velocity;
    }

    /** Off the nearer side wall, unless it is aimed to finish on that side, and at the far nick if that is in range. */
    private Vec3 boast(double stray) {
        double wall = Math.copySign(1, aim.side() == 0 ? from().x() : -aim.side());
        double across = Math.min(2 * solver.halfWidth() - nickGap(stray), 1 + 1.5 * from().z());
        double height = aboveTheTin(0, 0.6) + 2 * RISE * from().z();
        double seconds = quality.between(0.48, 0.65) + 0.012 * from().z();
        return solver.offSideWall(
                from(), wall > 0 ? Side.RIGHT : Side.LEFT, height, seconds, wall * (solver.halfWidth() - across));
    }

    private double aboveTheTin(double best, double loosest) {
        return LOWEST_METRES + 0.7 * deadness() + RISE * from().z() + quality.between(best, loosest);
    }

    /** Near the front wall a shot must aim lower, or it would climb to the ceiling. */
    private double notTooSteep(double height) {
        return Math.min(height, Math.max(LOWEST_METRES, from().y() + 1.1 * from().z()));
    }

    /** The x at which the shot ends, between these gaps from the side wall. A loose one with no aim drifts inward. */
    private double finish(double tightGap, double looseGap, double stray) {
        double gap = aim.side() == 0
                ? quality.between(tightGap, looseGap + 2.3) + 0.8 * stray
                : quality.between(tightGap, looseGap) + 0.2 * stray;
        return side() * (solver.halfWidth() - Math.max(tightGap, gap));
    }

    /** A short shot is meant for the nick, and only a nearly perfect one has a chance of it. */
    private double nickGap(double stray) {
        return NICK_GAP_METRES + Math.max(0, quality.looseness() * (1.6 * quality.looseness() + 0.3 * stray));
    }

    /** A ball with less bounce is hit this much higher, in metres. */
    private double deadness() {
        return LIVELY_RESTITUTION - solver.restitution();
    }

    private double side() {
        return aim.side() == 0 ? Math.copySign(1, from().x()) : aim.side();
    }

    private Vec3 from() {
        return swing.point();
    }
}
