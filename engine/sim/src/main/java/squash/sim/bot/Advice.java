package squash.sim.bot;

import java.util.Comparator;
import java.util.stream.Stream;
import squash.sim.court.Regulation;
import squash.sim.game.Words;
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;

/** What the loser of a singles match could try: one sentence, which begins with the figures that it rests on. */
public final class Advice {
    /** Below this many shots, their landings say nothing. */
    private static final int LANDINGS_NEEDED = 8;
    /** A ball that first bounces further than this from a side wall is an easy one. */
    private static final double LOOSE_METRES = 1.5;

    private Advice() {}

    /** @param weight 1 if the figures are just worth a word, and more as they get worse */
    private record Finding(double weight, String sentence) {}

    public static String after(MatchStats match, PlayerStats loser, PlayerStats winner) {
        if (loser.strikes() < match.rallies()) {
            return "You hit the ball " + Words.count(loser.strikes(), "time") + " in " + match.rallies()
                    + (match.rallies() == 1 ? " rally" : " rallies")
                    + ": hold a shot's key as soon as the ball is yours, and the game runs you to it.";
        }
        return Stream.of(
                        errors(loser, winner),
                        theT(loser, winner),
                        looseBalls(loser),
                        running(loser, winner),
                        pace(loser, winner))
                .filter(finding -> finding.weight >= 1)
                .max(Comparator.comparingDouble(Finding::weight))
                .map(Finding::sentence)
                .orElseGet(() -> "You hit " + Words.count(loser.winners(), "winner") + ", and " + winner.name()
                        + " hit " + winner.winners()
                        + ": vary your shots, and play a drop or a kill when your rival is behind you.");
    }

    private static Finding errors(PlayerStats loser, PlayerStats winner) {
        return new Finding(
                ratio(loser.errors(), 0.4 * winner.points()),
                "Your errors gave " + winner.name() + " " + loser.errors() + " of "
                        + Words.count(winner.points(), "point")
                        + ": let go on the cue, and play a plain drive when you are stretched.");
    }

    private static Finding theT(PlayerStats loser, PlayerStats winner) {
        return new Finding(
                ratio(winner.onT(), 1.4 * loser.onT()),
                "You spent " + Math.round(loser.onT()) + " s on the T, and " + winner.name() + " "
                        + Math.round(winner.onT()) + " s: run back to the middle after every shot.");
    }

    private static Finding looseBalls(PlayerStats loser) {
        int landed = loser.landings().size();
        long loose = loser.landings().stream()
                .filter(landing ->
                        Regulation.HALF_WIDTH - Math.abs(landing.point().x()) > LOOSE_METRES)
                .count();
        return new Finding(
                landed < LANDINGS_NEEDED ? 0 : ratio((double) loose, 0.4 * landed),
                "Of your " + landed + " shots that landed, " + loose
                        + " were far from the side walls: let go on the cue, for a tighter ball.");
    }

    private static Finding running(PlayerStats loser, PlayerStats winner) {
        return new Finding(
                ratio(loser.distance(), 1.15 * winner.distance()),
                "You ran " + Math.round(loser.distance()) + " m, and " + winner.name() + " "
                        + Math.round(winner.distance())
                        + " m: aim away from your rival, and lob when you are short of breath.");
    }

    private static Finding pace(PlayerStats loser, PlayerStats winner) {
        return new Finding(
                ratio(winner.fastest(), 1.3 * loser.fastest()),
                "Your fastest shot was " + loser.fastestKmH() + " km/h, and " + winner.name() + "'s was "
                        + winner.fastestKmH() + " km/h: let go of the key as the ball arrives.");
    }

    /** Against a bound of at least 1, so that two figures near nothing say nothing. */
    private static double ratio(double figure, double bound) {
        return figure / Math.max(1, bound);
    }
}
