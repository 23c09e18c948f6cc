package squash.sim.game;

import java.util.Optional;
import squash.sim.court.CourtTime;
import squash.sim.court.Rock;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.player.Motion;
import squash.sim.player.Racket;
import squash.sim.rules.Rally;
import squash.sim.rules.Turn;
import squash.sim.shots.Technique;

/** Where to stand, to meet the flight of the stroke with this {@code mark} at that instant. */
public record Marker(Vec3 stand, CourtTime at, int mark) {
    private static final double STEP_SECONDS = 0.02;
    private static final double HORIZON_SECONDS = 4;
    private static final double EASY_HEIGHT_METRES = 0.8;

    /** Time that a player needs besides running: to react, and to prepare. */
    private static final double SPARE_SECONDS = 0.35;

    /** Nearer than this, a player has arrived, and goes round nobody. */
    private static final double ARRIVED_METRES = 1;

    /** How long a player who runs here from that instant on has to wait for the ball; negative if they are late. */
    public double spareSeconds(Motion motion, CourtTime now) {
        return at.secondsSince(now) - motion.legs().secondsToRun(motion.positionAt(now), stand);
    }

    boolean leavesTimeToGoRound(Motion motion, CourtTime now) {
        return motion.positionAt(now).distanceTo(stand) > ARRIVED_METRES && spareSeconds(motion, now) > SPARE_SECONDS;
    }

    /** The best place to meet this rally's ball in this turn, for a player who sets off from there now. */
    public static Optional<Marker> find(Rally rally, Turn turn, Racket racket, Vec3 from, CourtTime now) {
        Flight flight = rally.flight();
        CourtTime start = turn.from().orLater(now).orLater(flight.comesBackAt());
        CourtTime end = turn.until().orEarlier(start.plus(HORIZON_SECONDS));
        Rock rock = flight.court().rock();
        Marker best = null;
        double leastTrouble = Double.POSITIVE_INFINITY;
        for (CourtTime at = start; !at.isAfter(end); at = at.plus(STEP_SECONDS)) {
            double waiting = 0.5 * at.secondsSince(start);
            if (waiting >= leastTrouble) {
                break;
            }
            Vec3 ball = flight.positionAt(at);
            Vec3 beside = new Vec3(Math.copySign(0.7 * racket.sweetMetres(), from.x() - ball.x()), 0, 0);
            Vec3 stand = racket.legs().confine(ball.plus(beside));
            double running = racket.legs().secondsToRun(from, stand);
            double late = Math.max(0, running + SPARE_SECONDS - at.secondsSince(now));
            double trouble = 10 * late
                    + running
                    + waiting
                    + 0.5 * Math.abs(ball.y() - EASY_HEIGHT_METRES)
                    + 0.09 * flight.velocityAt(at).length()
                    + 0.1 * Technique.DRIVE.cramp(ball, racket.legs().court());
            if (trouble < leastTrouble && racket.reaches(stand, ball) && (rock == null || rock.canStandAt(stand))) {
                leastTrouble = trouble;
                best = new Marker(stand, at, flight.stroke().mark());
            }
        }
        return Optional.ofNullable(best);
    }
}
