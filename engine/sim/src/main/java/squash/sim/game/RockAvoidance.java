package squash.sim.game;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Rock;
import squash.sim.court.Vec3;
import squash.sim.player.Legs;
import squash.sim.player.Motion;
import squash.sim.player.Move;

/**
 * Keeps a runner out of rock. Each move is cut so that it would stop short by itself, so a lost datagram leaves nobody
 * inside a pillar on another screen. A run that is blocked turns aside for a moment, and then tries again.
 */
record RockAvoidance(Rock rock) {
    private static final double STEP_METRES = 0.04;
    private static final double HORIZON_SECONDS = 2;
    /** A run that would have to brake this soon looks for a way round. */
    private static final double SOON_SECONDS = 0.12;
    /** A way round must be clear for this long, so that nobody veers along a wall that they ran straight at. */
    private static final double CLEAR_SECONDS = 0.3;

    private static final double TURNED_SECONDS = 0.15;
    private static final List<Integer> TURNS_DEGREES = List.of(20, -20, 40, -40, 60, -60);
    /** Someone who stands against a pillar steps this far sideways, if the way ahead is clear from there. */
    private static final List<Double> SIDESTEPS_METRES = List.of(0.4, -0.4, 0.8, -0.8, 1.2, -1.2);

    private static final double PAST_METRES = 1.2;

    /** A move, or none to go on as before, and when to think again. */
    record Leg(@Nullable Move move, CourtTime reviewAt) {}

    /** In place of the direct move, which runs this way. */
    Leg instead(Motion motion, Move direct, Vec3 way) {
        CourtTime at = direct.at();
        if (direct.seconds() <= HORIZON_SECONDS && Double.isInfinite(blockedAfter(motion, direct))) {
            return new Leg(direct, CourtTime.NEVER);
        }
        Move straight = cut(motion, motion.running(at, way));
        if (straight != null && straight.seconds() > 2 * SOON_SECONDS) {
            return new Leg(straight, at.plus(straight.seconds() - SOON_SECONDS));
        }
        Leg round = way.length() == 0 ? null : round(motion, at, way);
        if (round != null) {
            return round;
        }
        boolean isStuck = motion.velocityAt(at).length() == 0 && (straight == null || straight.seconds() == 0);
        return new Leg(isStuck ? null : straight, isStuck ? CourtTime.NEVER : at.plus(SOON_SECONDS));
    }

    private @Nullable Leg round(Motion motion, CourtTime at, Vec3 way) {
        for (int degrees : TURNS_DEGREES) {
            Move turned = cut(motion, motion.running(at, way.turned(degrees)));
            if (turned != null && turned.seconds() >= CLEAR_SECONDS) {
                return new Leg(turned, at.plus(TURNED_SECONDS));
            }
        }
        Vec3 here = motion.positionAt(at);
        for (double metres : SIDESTEPS_METRES) {
            Vec3 aside = here.plus(way.unit().turned(90), metres);
            if (isClear(here, aside) && isClear(aside, aside.plus(way.unit(), PAST_METRES))) {
                Move step = motion.runningTo(at, aside, 1);
                if (Double.isInfinite(blockedAfter(motion, step))) {
                    return new Leg(step, at.plus(Math.max(SOON_SECONDS, step.seconds())));
                }
            }
        }
        return null;
    }

    /** As much of the run as stops clear of rock; null if even braking at once would not. */
    private @Nullable Move cut(Motion motion, Move run) {
        double step = STEP_METRES / motion.legs().topSpeed();
        Move cut = run.lasting(Math.min(run.seconds(), HORIZON_SECONDS));
        for (double blocked = blockedAfter(motion, cut);
                Double.isFinite(blocked);
                blocked = blockedAfter(motion, cut)) {
            if (cut.seconds() == 0) {
                return null;
            }
            cut = run.lasting(Math.max(0, Math.min(cut.seconds(), blocked) - 3 * step));
        }
        return cut;
    }

    /** Infinite if the move, with its braking, stays clear. */
    private double blockedAfter(Motion motion, Move move) {
        Legs legs = motion.legs();
        Motion moving = Motion.of(legs, move);
        double step = STEP_METRES / legs.topSpeed();
        // A path can clip the corner of a cell between two looks, and a move may begin there.
        boolean startsClear = rock.canStandAt(move.from());
        for (double seconds = step;
                seconds < move.seconds() + legs.topSpeed() / legs.acceleration() + step;
                seconds += step) {
            Vec3 place = moving.positionAt(move.at().plus(seconds));
            if (!rock.canStandAt(place) && (startsClear || place.distanceTo(move.from()) > STEP_METRES)) {
                return seconds;
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    private boolean isClear(Vec3 from, Vec3 to) {
        int steps = (int) Math.ceil(from.distanceTo(to) / STEP_METRES);
        return IntStream.rangeClosed(1, steps)
                .allMatch(step -> rock.canStandAt(from.plus(to.minus(from), (double) step / steps)));
    }

    /** Whether the move, with its braking, stays clear. */
    boolean allows(Motion motion, Move move) {
        return Double.isInfinite(blockedAfter(motion, move));
    }
}
