package squash.sim.shots;

import java.util.random.RandomGenerator;
import squash.sim.court.Vec3;
import squash.sim.player.SwingContact;

/**
 * How well placed a player is for a swing, which decides its pace and its scatter.
 *
 * @param trouble 0 for a prepared, balanced swing, and 1 for a desperate one
 */
public record SwingQuality(double trouble) {
    public static final SwingQuality PERFECT = new SwingQuality(0);

    /** A ball faster than this, in m/s, is hard to time. */
    private static final double EASY_SPEED = 8;

    private static final double BEST_SCATTER_RADIANS = 0.014;
    private static final double WORST_SCATTER_RADIANS = 0.075;
    private static final double PACE_SCATTER = 0.02;
    private static final double WORST_PACE_LOST = 0.12;

    public static SwingQuality of(SwingContact swing) {
        double rushed = Flaw.share(swing.before().length() - EASY_SPEED, EASY_SPEED);
        return new SwingQuality(Math.min(1, Flaw.total(swing) + 0.3 * rushed));
    }

    /** The velocity that the ball really gets, when this one was meant. */
    public Vec3 spoil(Vec3 meant, RandomGenerator random) {
        double scatter = BEST_SCATTER_RADIANS + trouble * (WORST_SCATTER_RADIANS - BEST_SCATTER_RADIANS);
        var error = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
        // A soft shot needs no strength, so only a hard one loses pace.
        double lost = trouble * WORST_PACE_LOST * Flaw.share(meant.length() - 12, 12);
        double pace = 1 - lost + random.nextGaussian() * PACE_SCATTER * (0.5 + trouble);
        return meant.unit().plus(error, scatter).unit().times(meant.length() * pace);
    }
}
