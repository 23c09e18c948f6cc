package squash.sim.shots;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import squash.sim.court.Regulation;
import squash.sim.court.Vec3;
import squash.sim.player.Racket;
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

    private static final double FULLY_PREPARED_SECONDS = 0.35;

    /** A ball nearer than this to a wall leaves no room for the racket. */
    private static final double ROOM_METRES = 0.3;

    /** The greatest of a swing's flaws, if it was a poor one. */
    public static Optional<Flaw> of(SwingContact swing) {
        return total(swing) < POOR
                ? Optional.empty()
                : Stream.of(values()).max(Comparator.comparingDouble(flaw -> flaw.trouble(swing)));
    }

    static double total(SwingContact swing) {
        return LATE.trouble(swing) + STRETCHED.trouble(swing) + RUNNING.trouble(swing) + CRAMPED.trouble(swing);
    }

    private double trouble(SwingContact swing) {
        Racket racket = swing.racket();
        Vec3 ball = swing.point();
        double lunge = racket.reachMetres() - racket.sweetMetres();
        double room = Math.min(racket.legs().court().width() / 2 - Math.abs(ball.x()), Regulation.LENGTH - ball.z());
        return switch (this) {
            case LATE -> 0.6 * (1 - share(swing.preparedSeconds(), FULLY_PREPARED_SECONDS));
            case STRETCHED -> 0.45 * share(racket.stretch(swing.stance(), ball), lunge);
            case CRAMPED -> 0.3 * (1 - share(room, ROOM_METRES));
            case RUNNING -> 0.2 * share(swing.runningSpeed(), racket.legs().topSpeed());
        };
    }

    /** From 0 to 1. */
    static double share(double part, double whole) {
        return Math.max(0, Math.min(1, part / whole));
    }
}
