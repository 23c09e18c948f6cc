package squash.sim.judge;

import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;

/** Sweeps two flights for the first instant at which their balls touch and are closing. */
record PairSweep(Flight one, Flight other) {
    /** A graze that is shorter than this is less than a millimetre deep. */
    private static final double LEAST_STEP_SECONDS = 0.0005;

    private static final double LONGEST_STEP_SECONDS = 0.2;

    /** After both strokes, and up to that instant; never, if they do not meet. */
    CourtTime firstMeeting(CourtTime until) {
        CourtTime apart = one.stroke().at().orLater(other.stroke().at());
        for (CourtTime at = apart.plusMicros(1);
                apart.isBefore(until);
                at = at.plus(safeSeconds(at)).orEarlier(until)) {
            if (meet(at)) {
                return earliest(apart, at);
            }
            apart = at;
        }
        return CourtTime.NEVER;
    }

    /** No bounce adds to a ball's speed. */
    private double safeSeconds(CourtTime at) {
        double closing =
                one.velocityAt(at).length() + other.velocityAt(at).length() + 2 * Court.GRAVITY * LONGEST_STEP_SECONDS;
        return Math.max(
                LEAST_STEP_SECONDS, Math.min(LONGEST_STEP_SECONDS, (between(at).length() - diameter()) / closing));
    }

    private CourtTime earliest(CourtTime apart, CourtTime met) {
        long low = apart.micros();
        long high = met.micros();
        while (high - low > 1) {
            long middle = (low + high) / 2;
            if (meet(new CourtTime(middle))) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return new CourtTime(high);
    }

    private boolean meet(CourtTime at) {
        Vec3 between = between(at);
        return between.length() <= diameter()
                && one.velocityBefore(at).minus(other.velocityBefore(at)).dot(between) > 0;
    }

    private Vec3 between(CourtTime at) {
        return other.positionAt(at).minus(one.positionAt(at));
    }

    private double diameter() {
        return 2 * one.court().ballRadius();
    }
}
