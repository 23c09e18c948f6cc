package squash.sim.shots;

import squash.sim.court.Court;
import squash.sim.court.Regulation;
import squash.sim.court.Side;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.player.Aim;
import squash.sim.player.Shot;
import squash.sim.player.SwingContact;

/** What a player means by each shot: a spot on the front wall and a length, made into the ball's velocity. */
public record MatchShot(ShotSolver solver, SwingContact swing) {
    /** A shot to one side ends this far from the middle. */
    private static final double WIDTH_METRES = 2.6;

    /** A drive would bounce for the second time here, if the back wall were not in the way. */
    private static final double DRIVE_LENGTH_METRES = 10.5;

    private static final double DROP_HEIGHT_METRES = Regulation.TIN_TOP + 0.16;
    private static final double DROP_WIDTH_METRES = 2;
    private static final double BOAST_HEIGHT_METRES = Regulation.TIN_TOP + 0.35;

    /** From further back a boast scatters more, so it is aimed higher by this share of the distance. */
    private static final double BOAST_RISE = 0.04;

    private static final double LOB_HEIGHT_METRES = 4.1;
    private static final double LOB_PEAK_METRES = 5.1;
    private static final double LOB_LENGTH_METRES = 8.7;

    /** A lob stays further in, to come down below the side wall's out line. */
    private static final double LOB_WIDTH_METRES = 2.2;

    private static final double SERVE_HEIGHT_METRES = 2.8;
    private static final double LOB_SERVE_HEIGHT_METRES = 3.9;
    private static final double SERVE_LENGTH_METRES = 8;

    public Vec3 inRally() {
        return switch (swing.shot()) {
            case DRIVE -> drive();
            case DROP -> drop();
            case LOB -> lob();
            case BOAST -> boast();
        };
    }

    /** Across the court, high if the lob is held. */
    public Vec3 serve() {
        var landing =
                new ShotSolver.Landing(1, -Math.signum(from().x()) * (LOB_WIDTH_METRES + wider()), SERVE_LENGTH_METRES);
        return toLength(swing.shot() == Shot.LOB ? LOB_SERVE_HEIGHT_METRES : SERVE_HEIGHT_METRES, landing);
    }

    /** A drive that is aimed below its usual height keeps its usual pace, and so becomes a kill. */
    private Vec3 drive() {
        double height = notTooSteep(0.75 + 0.075 * from().z() + 0.35 * from().y());
        var landing = new ShotSolver.Landing(2, finish(WIDTH_METRES), DRIVE_LENGTH_METRES);
        if (swing.aim() instanceof Aim.Spot spot && spot.y() < height) {
            double pace = -solver.toLanding(from(), height, landing).z();
            return solver.toSpot(from(), onTheWall(spot), pace);
        }
        return toLength(height, landing);
    }

    /** Floated, with little more pace than carries it to the wall, and never more sideways than forward. */
    private Vec3 drop() {
        double pace = StrictMath.sqrt(Court.GRAVITY * from().z());
        double across = Math.max(-from().z(), Math.min(from().z(), finish(DROP_WIDTH_METRES) - from().x()));
        return solver.toSpot(from(), spotOr(from().x() + across, DROP_HEIGHT_METRES), pace);
    }

    /** As high as the ceiling allows. */
    private Vec3 lob() {
        var landing = new ShotSolver.Landing(1, finish(LOB_WIDTH_METRES), LOB_LENGTH_METRES);
        double height = notTooSteep(LOB_HEIGHT_METRES);
        Vec3 velocity = toLength(height, landing);
        while (!(swing.aim() instanceof Aim.Spot) && height > 1 && solver.peak(from(), velocity) > LOB_PEAK_METRES) {
            height -= 0.2;
            velocity = toLength(height, landing);
        }
        return velocity;
    }

    /** Off the nearer side wall, unless it is aimed to finish on that side. */
    private Vec3 boast() {
        double finish = swing.aim() instanceof Aim.Spot spot ? spot.x() : finish(WIDTH_METRES);
        double wall = Math.copySign(1, swing.aim() instanceof Aim.Straight ? from().x() : -finish);
        double across = Math.min(4.4 + wider(), 0.6 + 0.8 * from().z());
        Vec3 spot = spotOr(wall * (solver.halfWidth() - across), BOAST_HEIGHT_METRES + BOAST_RISE * from().z());
        double seconds = 0.35 + 0.065 * from().z();
        return solver.offSideWall(from(), wall > 0 ? Side.RIGHT : Side.LEFT, spot, seconds);
    }

    /** Near the front wall a shot must aim lower, or it would climb to the ceiling. */
    private double notTooSteep(double height) {
        return Math.min(height, Math.max(DROP_HEIGHT_METRES, from().y() + 1.1 * from().z()));
    }

    private Vec3 toLength(double height, ShotSolver.Landing landing) {
        return swing.aim() instanceof Aim.Spot spot
                ? solver.toLength(from(), onTheWall(spot), landing)
                : solver.toLanding(from(), height, landing);
    }

    /** The x at which the shot should end, no nearer the side wall than this is on the singles court. */
    private double finish(double singlesWidth) {
        double width = singlesWidth + wider();
        double x = swing.aim() instanceof Aim.Toward toward ? toward.side() * width : from().x();
        return Math.max(-width, Math.min(width, x));
    }

    private Vec3 spotOr(double x, double y) {
        return onTheWall(swing.aim() instanceof Aim.Spot spot ? spot : new Aim.Spot(x, y));
    }

    private Vec3 onTheWall(Aim.Spot spot) {
        double edge = solver.halfWidth() - Court.BALL_RADIUS_METRES;
        double y = Math.max(0.1, Math.min(Size.REGULATION.height(), spot.y()));
        return new Vec3(Math.max(-edge, Math.min(edge, spot.x())), y, Court.BALL_RADIUS_METRES);
    }

    private Vec3 from() {
        return swing.point();
    }

    /** How much further out each side wall is than in singles. */
    private double wider() {
        return solver.halfWidth() - Regulation.HALF_WIDTH;
    }
}
