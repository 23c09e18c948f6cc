package squash.sim.shots;

import java.util.random.RandomGenerator;
import squash.sim.court.Vec3;
import squash.sim.player.Breath;
import squash.sim.player.Release;
import squash.sim.player.SwingContact;

/**
 * How good a swing is. A loose shot is slower, further from the side wall and shorter than was meant.
 *
 * @param looseness from 0 to 1
 * @param wildness 0 at best and about 1 for a desperate swing; it makes the shot scatter, and droop toward the tin
 */
public record SwingQuality(double looseness, double wildness) {
    public static final SwingQuality PERFECT = new SwingQuality(0, 0);

    /** Perfect timing leaves this share of the looseness that the other flaws would give. */
    private static final double PERFECT_LOOSENESS = 0.7;

    /** A swing that is never let go is gentle, and has this share of the wildness. */
    private static final double HELD_WILDNESS = 0.4;

    /** A lob passes near the ceiling and the out line, and is never quite sure. */
    private static final double LOB_WILDNESS = 0.08;

    private static final double MOST_WILDNESS = 1.2;

    /** On top of that, for a spent player with no timing. This is what ends a rally between two who only hold. */
    private static final double SPENT_WILDNESS = 3.4;

    private static final double BEST_SCATTER_RADIANS = 0.014;
    private static final double WILD_SCATTER_RADIANS = 0.07;

    /** A shot strays less sideways than up and down, so that its aim still tells. */
    private static final double SIDEWAYS = 0.6;

    /** In standard errors. */
    private static final double MOST_DROOP = 0.5;

    private static final double PACE_SCATTER = 0.02;

    public static SwingQuality of(SwingContact swing) {
        Technique technique = Technique.of(swing);
        Release release = swing.release();
        double trouble = 0;
        double wildness = technique == Technique.LOB ? LOB_WILDNESS : 0;
        for (Flaw flaw : Flaw.values()) {
            double each = flaw.trouble(swing);
            trouble += each;
            wildness += each * flaw.wildShare(technique);
        }
        double spent = StrictMath.pow(Breath.tiredness(swing.breath()), 4) * release.mistiming();
        return new SwingQuality(
                Math.min(1, trouble * (release.isPerfect() ? PERFECT_LOOSENESS : 1)),
                Math.min(MOST_WILDNESS, wildness * (release.isHeld() ? HELD_WILDNESS : 1)) + SPENT_WILDNESS * spent);
    }

    /** From the first for a perfect swing, to the second for the loosest. */
    double between(double best, double loosest) {
        return best + looseness * (loosest - best);
    }

    /** The velocity that the ball really gets, when this one was meant. */
    public Vec3 spoil(Vec3 meant, RandomGenerator random) {
        double scatter = BEST_SCATTER_RADIANS + wildness * (0.5 + wildness) * WILD_SCATTER_RADIANS;
        double droop = MOST_DROOP * Math.min(1, wildness * wildness);
        var error = new Vec3(SIDEWAYS * random.nextGaussian(), random.nextGaussian() - droop, 0);
        double pace = 1 + random.nextGaussian() * PACE_SCATTER * (0.5 + 2 * wildness);
        return meant.unit().plus(error, scatter).unit().times(meant.length() * pace);
    }
}
