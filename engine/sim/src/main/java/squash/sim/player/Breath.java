package squash.sim.player;

import squash.sim.court.CourtTime;
import squash.sim.court.Regulation;

/** How much a player has left, from 1 for fresh to 0 for spent. */
public final class Breath {
    /** With more than this, a player is not slowed or troubled at all. */
    private static final double FRESH_ENOUGH = 0.92;

    /** In m/s. Anything slower costs nothing. */
    private static final double JOG = 1.5;

    private static final double SPRINT_COST_PER_SECOND = 0.17;
    private static final double REST_GAIN_PER_SECOND = 0.09;

    /** A swing with no timing is all arm. */
    private static final double MISTIMED_COST = 0.15;

    private static final double LUNGE_COST_PER_METRE = 0.06;
    private static final double LOB_GAIN = 0.12;

    /** This share of what a rally has cost lasts into the next, however long the server takes. */
    private static final double LASTS = 0.3;

    private static final double BETWEEN_RALLIES_GAIN_PER_SECOND = 0.35;

    /** The share of top speed that a spent player has for going back to the T. */
    private static final double SPENT_PACE = 0.4;

    private static final double ON_THE_T_METRES = 1.5;
    private static final double SAMPLE_SECONDS = 0.05;

    private double left = 1;
    private double recoversTo = 1;

    public double left() {
        return left;
    }

    /** Goes on from what another process had. */
    public void resume(double told) {
        left = told;
        spend(0);
    }

    /** From 0 for a fresh player to 1 for one who has nothing left. */
    public static double tiredness(double breath) {
        return Math.max(0, 1 - breath / FRESH_ENOUGH);
    }

    /** The share of top speed at which this player runs when the ball is not theirs. */
    public double pace() {
        return 1 - (1 - SPENT_PACE) * tiredness(left);
    }

    /** This stretch of a rally has passed. Chasing the ball costs breath, and waiting on the T gives it back. */
    public void run(Motion motion, boolean chases, CourtTime from, CourtTime until) {
        for (CourtTime at = from; at.isBefore(until); at = at.plus(SAMPLE_SECONDS)) {
            double sprint = Math.max(0, motion.velocityAt(at).length() - JOG)
                    / (motion.legs().topSpeed() - JOG);
            double rests = chases || motion.positionAt(at).distanceTo(Regulation.T) > ON_THE_T_METRES
                    ? 0
                    : REST_GAIN_PER_SECOND;
            spend(Math.min(SAMPLE_SECONDS, until.secondsSince(at))
                    * (chases ? sprint * sprint * SPRINT_COST_PER_SECOND : -rests));
        }
    }

    public void swing(SwingContact swing) {
        double mistiming = swing.release().mistiming();
        spend(mistiming * mistiming * MISTIMED_COST
                + LUNGE_COST_PER_METRE * swing.racket().stretch(swing.stance(), swing.point())
                - (swing.shot() == Shot.LOB ? LOB_GAIN * (1 - mistiming / 2) : 0));
    }

    public void waitForTheServe(double seconds) {
        left = Math.min(recoversTo, left + BETWEEN_RALLIES_GAIN_PER_SECOND * seconds);
    }

    /** Between games, and in a knock-up. */
    public void takeABreak(double seconds) {
        recoversTo = 1;
        waitForTheServe(seconds);
    }

    private void spend(double cost) {
        left = Math.max(0, Math.min(1, left - cost));
        recoversTo = 1 - LASTS * (1 - left);
    }
}
