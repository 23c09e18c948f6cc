package squash.sim.interference;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Regulation;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.player.BodySpacing;
import squash.sim.player.Racket;

/** The facts at the instant when the striker stops: what they lacked, and what each player was doing. */
public final class Obstruction {
    /** A player who asks does so up to this long after the ball was there to be hit, or before. */
    static final double LATE_SECONDS = 0.25;

    static final double EARLY_SECONDS = 0.15;

    // From the opponent's centre to the swing, the path, the line of sight or the line of the shot, in metres.
    public static final double PREVENTS_SWING = StrikerSpace.BODY_RADIUS + 0.05;
    static final double HAMPERS_SWING = StrikerSpace.BODY_RADIUS + 0.2;
    static final double BLOCKS_PATH = BodySpacing.TOUCHING;
    static final double BRUSHES_PATH = 0.7;
    static final double FEARED = StrikerSpace.BODY_RADIUS + 0.3;
    private static final double CLEAR_OF_PATH = 0.8;

    /** An opponent who is further off than this has not got in the way yet. */
    private static final double NEAR_METRES = 1.3;

    /** The referee remembers this much of what both did. */
    private static final double LOOK_BACK_SECONDS = 0.7;

    /** Until then a striker may have been sent the wrong way. */
    private static final double WRONG_FOOT_SECONDS = 0.6;

    /** A follow-through, and a first step. */
    private static final double CANNOT_CLEAR_SECONDS = 0.55;

    /** A striker is heading the way that they have gone for this long: for another second, and this far at most. */
    private static final double HEADING_SECONDS = 0.4;

    private static final double HEADING_METRES = 2.5;

    private static final double RECOVERY_SECONDS = 0.25;
    private static final double STANDING_METRES = 0.25;
    private static final double WALKING_SPEED = 1.5;
    private static final double EYE_METRES = 1.6;
    private static final double STEP_SECONDS = 0.02;

    private final Situation situation;
    private final Flight flight;
    private final Track striker;
    private final Track opponent;
    private final CourtTime at;
    private final double owedSeconds;
    private final @Nullable CourtTime swingAt;
    private final CourtTime contactAt;

    /** {@code owedSeconds} is time that the striker lost to the network. */
    public Obstruction(Situation situation, CourtTime at, double owedSeconds) {
        this.situation = situation;
        flight = situation.flight();
        striker = situation.striker();
        opponent = situation.opponent();
        this.at = at;
        this.owedSeconds = owedSeconds;
        swingAt = inReachNear(at);
        contactAt = swingAt == null ? easiestFrom(at) : swingAt;
    }

    /** When the striker would have hit the ball. */
    CourtTime contactAt() {
        return contactAt;
    }

    Vec3 contact() {
        return flight.positionAt(contactAt);
    }

    /** Whether the ball was there to be hit. */
    boolean couldSwing() {
        return swingAt != null;
    }

    /** From where the striker stopped, or from where the opponent first held them up. */
    boolean couldReturn() {
        if (couldSwing()) {
            return true;
        }
        CourtTime heldUp = at;
        while (heldUp.isAfter(since()) && isInPathAt(heldUp.plus(-STEP_SECONDS), BRUSHES_PATH)) {
            heldUp = heldUp.plus(-STEP_SECONDS);
        }
        return spareSeconds(heldUp, easiestFrom(heldUp)) >= 0 || spareSeconds(at, contactAt) >= 0;
    }

    /** The most time that the striker could lose from here, and still get a racket to the ball. */
    public double slackSeconds() {
        return Stream.iterate(
                        at.orLater(situation.playableFrom()),
                        situation.playableUntil()::isAfter,
                        time -> time.plus(STEP_SECONDS))
                .mapToDouble(time -> spareSeconds(at, time))
                .max()
                .orElse(Double.NEGATIVE_INFINITY);
    }

    double toSwing(int degrees) {
        return couldSwing()
                ? StrikerSpace.toSwing(opponent.at(contactAt), striker.at(contactAt), contact(), degrees)
                : Double.POSITIVE_INFINITY;
    }

    double toTriangle() {
        return couldSwing()
                ? StrikerSpace.toTriangle(opponent.at(contactAt), contact(), situation.court())
                : Double.POSITIVE_INFINITY;
    }

    /** Whether a shot that leaves this way would meet the opponent on its way to a side wall, or from one. */
    boolean blocksSideWall(Vec3 heading) {
        if (!couldSwing() || heading.flat().length() == 0) {
            return false;
        }
        Vec3 wall = StrikerSpace.firstWall(contact(), heading, situation.court());
        Vec3 body = opponent.at(contactAt);
        return wall.z() > 0.001
                && Math.min(
                                BodySpacing.toLine(body, contact(), wall),
                                StrikerSpace.toTriangle(body, wall, situation.court()))
                        < FEARED;
    }

    /** Whether the opponent stands in the way to a ball that is still out of reach. */
    public boolean blocksPath() {
        return isInPathAt(at, BLOCKS_PATH);
    }

    boolean brushesPath() {
        return isInPathAt(at, BRUSHES_PATH);
    }

    boolean blockedPathEarlier() {
        return Stream.iterate(since(), at::isAfter, time -> time.plus(STEP_SECONDS))
                .anyMatch(time -> isInPathAt(time, BLOCKS_PATH));
    }

    /** Whether a body close by hid the ball for most of its way from the front wall. */
    boolean blocksView() {
        int hidden = 0;
        int seen = 0;
        CourtTime until = at.orEarlier(situation.playableFrom().plus(LOOK_BACK_SECONDS));
        for (CourtTime time = situation.playableFrom(); time.isBefore(until); time = time.plus(STEP_SECONDS)) {
            Vec3 eye = striker.at(time);
            Vec3 body = opponent.at(time);
            Vec3 ball = flight.positionAt(time);
            double share = eye.distanceTo(body) / eye.distanceTo(ball.flat());
            boolean hides = share < 1
                    && eye.distanceTo(body) < NEAR_METRES
                    && BodySpacing.toLine(body, eye, ball) < StrikerSpace.BODY_RADIUS
                    && EYE_METRES + share * (ball.y() - EYE_METRES) < StrikerSpace.BODY_HEIGHT;
            hidden += hides ? 1 : 0;
            seen += hides ? 0 : 1;
        }
        return hidden > seen && hidden * STEP_SECONDS >= EARLY_SECONDS;
    }

    /** Whether the striker had a free way to the ball once they had read it, and left that way. */
    boolean leftADirectPath() {
        Vec3 from = striker.at(at.orEarlier(flight.stroke().at().plus(WRONG_FOOT_SECONDS)));
        Vec3 stand = StrikerSpace.standFor(from, contact(), situation.racket());
        return BodySpacing.toLine(striker.at(at), from, stand) > CLEAR_OF_PATH
                && BodySpacing.toLine(opponent.at(at), from, stand) > CLEAR_OF_PATH;
    }

    /** Not if the opponent had time and stood still, or has come to stand in the way from somewhere better. */
    public boolean isClearing() {
        CourtTime struck = flight.stroke().at();
        if (at.secondsSince(struck) < CANNOT_CLEAR_SECONDS
                || opponent.motion().velocityAt(at).length() > WALKING_SPEED) {
            return true;
        }
        CourtTime from = since().orLater(struck.plus(RECOVERY_SECONDS));
        Vec3 was = opponent.at(from);
        Vec3 is = opponent.at(at);
        if (was.distanceTo(is) < STANDING_METRES) {
            return false;
        }
        boolean wasClear = BodySpacing.toLine(was, striker.at(from), contact()) > CLEAR_OF_PATH;
        return !wasClear || toHome(is) < toHome(was) - STANDING_METRES;
    }

    /** To the T, which in doubles is as wide as the two partners' places. */
    private double toHome(Vec3 place) {
        double half = situation.doubles() ? situation.court().width() / 4 : 0;
        return BodySpacing.toLine(
                place, new Vec3(-half, 0, Regulation.SHORT_LINE_BACK), new Vec3(half, 0, Regulation.SHORT_LINE_BACK));
    }

    private CourtTime since() {
        return at.plus(-LOOK_BACK_SECONDS).orLater(flight.stroke().at());
    }

    private boolean isInPathAt(CourtTime time, double metres) {
        Vec3 from = striker.at(time);
        Vec3 body = opponent.at(time);
        return !situation.racket().reaches(from, contact())
                && from.distanceTo(body) < NEAR_METRES
                && StrikerSpace.toPath(body, from, StrikerSpace.standFor(from, contact(), situation.racket())) < metres;
    }

    private @Nullable CourtTime inReachNear(CourtTime time) {
        for (int step = 0; step * STEP_SECONDS <= LATE_SECONDS; step++) {
            double seconds = step * STEP_SECONDS;
            if (isInReachAt(time.plus(-seconds))) {
                return time.plus(-seconds);
            } else if (seconds <= EARLY_SECONDS && isInReachAt(time.plus(seconds))) {
                return time.plus(seconds);
            }
        }
        return null;
    }

    private boolean isInReachAt(CourtTime time) {
        return !time.isBefore(situation.playableFrom())
                && !time.isAfter(situation.playableUntil())
                && situation.racket().reaches(striker.at(time), flight.positionAt(time));
    }

    /**
     * Of the places to meet the ball that a striker who sets off then can reach, the nearest to where they were
     * heading. If there is none, the least hopeless.
     */
    private CourtTime easiestFrom(CourtTime start) {
        Vec3 here = striker.at(start);
        Vec3 goal = here.plus(here.minus(striker.at(start.plus(-HEADING_SECONDS)))
                .times(1 / HEADING_SECONDS)
                .atMost(HEADING_METRES));
        CourtTime best = situation.playableUntil();
        double least = Double.POSITIVE_INFINITY;
        for (CourtTime time = start.orLater(situation.playableFrom());
                !time.isAfter(situation.playableUntil());
                time = time.plus(STEP_SECONDS)) {
            double spare = spareSeconds(start, time);
            double trouble = spare < 0
                    ? situation.court().length() * (2 - spare)
                    : goal.distanceTo(flight.positionAt(time).flat());
            if (trouble < least) {
                least = trouble;
                best = time;
            }
        }
        return best;
    }

    /** How early a striker who runs flat out from that start has the ball in reach at that time. */
    private double spareSeconds(CourtTime start, CourtTime time) {
        Racket racket = situation.racket();
        Vec3 ball = flight.positionAt(time);
        if (!racket.reaches(ball.flat(), ball)) {
            return Double.NEGATIVE_INFINITY;
        }
        Vec3 way = ball.flat().minus(striker.at(start));
        double metres = Math.max(0, way.length() - racket.reachMetres());
        double top = racket.legs().topSpeed();
        double acceleration = racket.legs().acceleration();
        double speed = striker.motion().velocityAt(start).dot(way.unit());
        double reached = Math.min(top, StrictMath.sqrt(speed * speed + 2 * acceleration * metres));
        double running = (reached - speed) / acceleration
                + (metres - (reached * reached - speed * speed) / (2 * acceleration)) / top;
        return time.secondsSince(start) + owedSeconds - (metres == 0 ? 0 : running);
    }
}
