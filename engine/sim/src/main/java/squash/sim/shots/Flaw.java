package squash.sim.shots;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import squash.sim.player.SwingContact;

/** What a player did to make a swing a poor one. */
public enum Flaw {
    /** The racket was not back in time. */
    LATE,
    /** The ball was at the end of their reach. */
    STRETCHED,
    /** The ball was too near a wall. */
    CRAMPED,
    /** They had not stopped. */
    RUNNING;

    /** Less trouble than this, from all flaws together, is not worth a word. */
    private static final double POOR = 0.18;

    /** The greatest of a swing's flaws, if it was a poor one. */
    public static Optional<Flaw> of(SwingContact attempt) {
        return total(attempt) < POOR
                ? Optional.empty()
                : Stream.of(values()).max(Comparator.comparingDouble(flaw -> flaw.trouble(attempt)));
    }

    static double total(SwingContact attempt) {
        return LATE.trouble(attempt) + STRETCHED.trouble(attempt) + RUNNING.trouble(attempt) + CRAMPED.trouble(attempt);
    }

    private double trouble(SwingContact attempt) {
        return switch (this) {
            case LATE -> 0.6 * SwingQuality.late(attempt);
            case STRETCHED -> 0.45 * SwingQuality.stretched(attempt);
            case CRAMPED -> 0.3 * SwingQuality.cramped(attempt);
            case RUNNING -> 0.2 * SwingQuality.running(attempt);
        };
    }
}
