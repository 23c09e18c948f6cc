package squash.sim.interference;

import java.util.List;
import java.util.stream.IntStream;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.player.BodySpacing;
import squash.sim.player.Racket;

/** The shapes on the floor that a striker is owed, and how far a player's centre is from each, in metres. */
public final class StrikerSpace {
    /** To a ball, a player is an upright cylinder. */
    public static final double BODY_RADIUS = 0.2;

    public static final double BODY_HEIGHT = 1.75;

    /** A swing, from backswing to follow-through, goes this far to either side of the ball. */
    public static final int SWING_DEGREES = 70;

    /** Without this part of it there is no shot. */
    static final int STRIKE_DEGREES = 30;

    /** From the striker's centre to the head of the racket, at least and at most. */
    private static final double LEAST_SWING = 0.6;

    private static final double MOST_SWING = 1;
    private static final int SPOKE_DEGREES = 10;

    private StrikerSpace() {}

    /** The way that the racket's head takes, this far to either side of the ball. */
    public static List<Vec3> arc(Vec3 stance, Vec3 ball, int degrees) {
        Vec3 arm = ball.flat().minus(stance);
        Vec3 spoke = arm.unit().times(Math.max(LEAST_SWING, Math.min(MOST_SWING, arm.length())));
        return IntStream.rangeClosed(-degrees / SPOKE_DEGREES, degrees / SPOKE_DEGREES)
                .mapToObj(step -> stance.plus(spoke.turned(step * SPOKE_DEGREES)))
                .toList();
    }

    /** To the floor that the arm and the racket sweep. */
    public static double toSwing(Vec3 player, Vec3 stance, Vec3 ball, int degrees) {
        double least = BodySpacing.toLine(player, stance, ball);
        for (Vec3 head : arc(stance, ball, degrees)) {
            least = Math.min(least, BodySpacing.toLine(player, stance, head));
        }
        return least;
    }

    /** The ball, and the two ends of the front wall. */
    public static List<Vec3> triangle(Vec3 ball, Size court) {
        return List.of(ball.flat(), new Vec3(-court.width() / 2, 0, 0), new Vec3(court.width() / 2, 0, 0));
    }

    /** To that triangle; negative inside it. */
    public static double toTriangle(Vec3 player, Vec3 ball, Size court) {
        List<Vec3> corners = triangle(ball, court);
        double edge = Math.min(
                BodySpacing.toLine(player, ball, corners.get(1)), BodySpacing.toLine(player, ball, corners.get(2)));
        double share = player.z() / ball.z();
        boolean inside = share < 1 && Math.abs(player.x() - share * ball.x()) < (1 - share) * court.width() / 2;
        return inside ? -edge : edge;
    }

    /** Where a ball that leaves this way meets its first wall, seen from above. */
    static Vec3 firstWall(Vec3 ball, Vec3 heading, Size court) {
        double toSide = (Math.copySign(court.width() / 2, heading.x()) - ball.x()) / heading.x();
        double toEnd = ((heading.z() < 0 ? 0 : court.length()) - ball.z()) / heading.z();
        return ball.flat().plus(heading.flat(), Math.min(Math.abs(toSide), Math.abs(toEnd)));
    }

    /** To a runner's way; infinite for a player who is behind the runner. */
    public static double toPath(Vec3 player, Vec3 from, Vec3 to) {
        return player.minus(from).dot(to.minus(from)) > 0
                ? BodySpacing.toLine(player, from, to)
                : Double.POSITIVE_INFINITY;
    }

    /** Where a player who comes from there stands to play that ball. */
    static Vec3 standFor(Vec3 from, Vec3 ball, Racket racket) {
        return ball.flat().plus(from.minus(ball.flat()).atMost(racket.sweetMetres()));
    }
}
