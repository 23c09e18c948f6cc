package squash.sim.shots;

import squash.sim.player.Breath;
import squash.sim.player.Racket;
import squash.sim.player.Release;
import squash.sim.player.SwingContact;

/** What can make a swing a poor one. */
public enum Flaw {
    /** The key came up before its cue. */
    EARLY,
    /** It came up after its cue. */
    LATE,
    /** It never came up. */
    HELD,
    /** The racket was not back in time. */
    RUSHED,
    /** The ball was at the end of their reach. */
    STRETCHED,
    /** The ball was too near a wall. */
    CRAMPED,
    /** They had not stopped. */
    RUNNING,
    /** The ball came fast. */
    HURRIED,
    /** It was not the place for that shot. */
    RASH,
    /** The shot was changed at the last moment. */
    FLICK,
    TIRED;

    private static final double FULLY_PREPARED_SECONDS = 0.35;

    /** A ball faster than this along the floor, in m/s, is hard to control. */
    private static final double EASY_SPEED = 6;

    /** How much this flaw spoils the swing: 0 for not at all, and 1 for wholly. */
    double trouble(SwingContact swing) {
        Racket racket = swing.racket();
        Release release = swing.release();
        Technique technique = Technique.of(swing);
        double offBalance = technique.demands.offBalance();
        double lunge = racket.reachMetres() - racket.sweetMetres();
        return switch (this) {
            case EARLY -> release.lateSeconds() < 0 ? 0.9 * release.mistiming() : 0;
            case LATE -> release.lateSeconds() > 0 && !release.isHeld() ? 0.9 * release.mistiming() : 0;
            case HELD -> release.isHeld() ? 0.7 : 0;
            case RUSHED -> 0.4 * (1 - share(swing.preparedSeconds(), FULLY_PREPARED_SECONDS));
            case STRETCHED -> 0.5 * offBalance * share(racket.stretch(swing.stance(), swing.point()), lunge);
            case CRAMPED -> technique.cramp(swing.point(), racket.legs().court());
            case RUNNING ->
                0.3 * offBalance * share(swing.runningSpeed(), racket.legs().topSpeed());
            case HURRIED ->
                technique.demands.fastBall() * share(swing.before().flat().length() - EASY_SPEED, EASY_SPEED);
            case RASH -> technique.misuse(swing.point());
            case FLICK -> swing.flick() ? 0.2 : 0;
            case TIRED -> 0.6 * Breath.tiredness(swing.breath());
        };
    }

    /** How much of its trouble makes a shot wild, as well as loose. */
    double wildShare(Technique technique) {
        return switch (this) {
            case EARLY, LATE -> 1.2;
            case HELD -> 0.3;
            case STRETCHED, RUNNING -> technique.demands.offBalanceWild();
            case CRAMPED -> 1.1;
            case RASH -> technique == Technique.LOB ? 1.8 : 1.2;
            case HURRIED, FLICK -> 0.6;
            case RUSHED, TIRED -> 0.5;
        };
    }

    /** From 0 to 1. */
    static double share(double part, double whole) {
        return Math.max(0, Math.min(1, part / whole));
    }
}
