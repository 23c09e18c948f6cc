package squash.net.role;

import squash.sim.court.CourtTime;

/** Lets a burst through, and after that a steady trickle. */
final class Allowance {
    private final int burst;
    private final double perSecond;
    private double left;
    private CourtTime countedAt = CourtTime.ZERO;

    Allowance(int burst, double perSecond) {
        this.burst = burst;
        this.perSecond = perSecond;
        left = burst;
    }

    boolean take(CourtTime now) {
        left = Math.min(burst, left + perSecond * now.secondsSince(countedAt));
        countedAt = now;
        boolean allowed = left >= 1;
        left -= allowed ? 1 : 0;
        return allowed;
    }
}
