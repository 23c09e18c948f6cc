package squash.net.protocol.node;

import squash.sim.court.CourtTime;
import squash.sim.judge.Judge;

/**
 * The court clock, as an offset from this process's monotonic clock. A stamp from the terrain is a lower bound on that
 * offset, a round trip gives an upper one, and the estimate lies midway between the tightest of each. It never runs
 * backward.
 */
public final class CourtClock {
    /** Seconds of correction for each second that passes. */
    private static final double SLEW = 0.1;

    /** A clock that is surely this far behind, as after the machine slept, jumps forward. */
    private static final double JUMP_SECONDS = 0.05;

    /** Bounds are kept for between one and two of these, so that the estimate follows a clock that drifts. */
    private static final double ERA_SECONDS = 6;

    /**
     * No datagram takes longer on a LAN, so a slower round trip has waited in a busy machine. A clock that is never
     * further ahead than this has no strike refused as lying in the future.
     */
    private static final double ONE_WAY_SECONDS = Judge.CLOCK_SLACK_SECONDS / 2;

    private double offset;
    private double readAt;
    private double eraStart;
    private double jumped;
    private Bounds current = Bounds.NONE;
    private Bounds previous = Bounds.NONE;

    private record Bounds(double lower, double upper) {
        static final Bounds NONE = new Bounds(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

        Bounds and(Bounds other) {
            return new Bounds(Math.max(lower, other.lower), Math.min(upper, other.upper));
        }

        /** 0 until there is a round trip. */
        double oneWay() {
            return Double.isFinite(upper) ? Math.max(0, upper - lower) / 2 : 0;
        }
    }

    public CourtClock(CourtTime time, double now) {
        offset = time.seconds() - now;
        readAt = now;
        eraStart = now;
    }

    public CourtTime at(double now) {
        Bounds bounds = current.and(previous);
        double elapsed = Math.max(0, now - readAt);
        readAt += elapsed;
        if (bounds.lower() - offset > JUMP_SECONDS) {
            jumped += bounds.lower() - offset;
            offset = bounds.lower();
        } else if (Double.isFinite(bounds.lower())) {
            double target = bounds.lower() + Math.min(ONE_WAY_SECONDS, bounds.oneWay());
            offset += Math.max(-SLEW * elapsed, Math.min(SLEW * elapsed, target - offset));
        }
        return CourtTime.ofSeconds(readAt + offset);
    }

    /** How far it has jumped since this was last asked. No time passed in those seconds. */
    public double takeJump() {
        double seconds = jumped;
        jumped = 0;
        return seconds;
    }

    /** The local time of the latest reading. */
    double readAt() {
        return readAt;
    }

    /** The terrain stamped this on something that has arrived now. */
    public void stamped(CourtTime stamp, double now) {
        if (now - eraStart > ERA_SECONDS) {
            previous = current;
            current = Bounds.NONE;
            eraStart = now;
        }
        current = current.and(new Bounds(stamp.seconds() - now, Double.POSITIVE_INFINITY));
    }

    /** The terrain stamped this on its answer to an ask that left at that local time. */
    void echoed(CourtTime stamp, double askedAt) {
        current = current.and(new Bounds(Double.NEGATIVE_INFINITY, stamp.seconds() - askedAt));
    }

    /** Whether all its round trips have been too slow to go by. */
    boolean isInDoubt() {
        return current.and(previous).oneWay() > ONE_WAY_SECONDS;
    }

    /** Runs on as it is, for a new terrain to correct, or for this process to be that terrain. */
    public void forgetTheTerrain() {
        current = Bounds.NONE;
        previous = Bounds.NONE;
    }
}
