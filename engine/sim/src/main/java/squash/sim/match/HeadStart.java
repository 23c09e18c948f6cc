package squash.sim.match;

import java.util.Comparator;
import java.util.stream.IntStream;
import squash.sim.rules.Rivalry;
import squash.sim.rules.Setup;

/**
 * The arithmetic of a handicap. The rallies that two sides have played say how likely each is to win the next, and the
 * weaker gets the start that makes a game about even. Points that were given are no rallies, so they never feed back.
 */
public final class HeadStart {
    /** The weaker side's chance of a game. It is a little under a half, so that playing better still pays. */
    private static final double WANTED_CHANCE = 0.46;

    /**
     * Each side is credited with this many rallies more than it has won, so that a love game proves no more than it
     * does.
     */
    private static final double DOUBT_RALLIES = 0.5;

    /** Older rallies fade, so that the start follows a player who improves. */
    private static final int RALLIES_REMEMBERED = 100;

    private HeadStart() {}

    /** The rivalry after one more game, in which its first and its second side won so many rallies. */
    static Rivalry after(Rivalry before, int firstWon, int secondWon) {
        int first = before.firstWon() + firstWon;
        int second = before.secondWon() + secondWon;
        double kept = Math.min(1, RALLIES_REMEMBERED / (double) (first + second));
        return new Rivalry(
                before.first(), before.second(), (int) Math.round(kept * first), (int) Math.round(kept * second));
    }

    /** The points that a side starts a game with, if it has won and lost so many rallies against this opponent. */
    public static int points(Setup.Match setup, int won, int lost) {
        if (won >= lost) {
            return 0;
        }
        double share = (won + DOUBT_RALLIES) / (won + lost + 2 * DOUBT_RALLIES);
        double[] chances = chancesByStart(setup, share);
        return IntStream.range(1, Math.max(setup.points(), setup.lead()))
                .boxed()
                .min(Comparator.comparingDouble(start -> Math.abs(chances[start] - WANTED_CHANCE)))
                .orElse(0);
    }

    /** The chance of a game from each start, for a side that wins this share of the rallies. */
    private static double[] chancesByStart(Setup.Match setup, double share) {
        // Both sides are then one point short, or as good as, and from there only a lead decides.
        int level = Math.max(setup.points(), setup.lead()) - 1;
        double lead = StrictMath.pow(share, setup.lead());
        var chances = new double[level + 2];
        for (int theirs = level; theirs >= 0; theirs--) {
            chances[level + 1] = 1;
            for (int own = level; own >= 0; own--) {
                chances[own] = own == level && theirs == level
                        ? lead / (lead + StrictMath.pow(1 - share, setup.lead()))
                        : share * chances[own + 1] + (1 - share) * chances[own];
            }
        }
        return chances;
    }
}
