package squash.sim.bot;

import static squash.sim.bot.Contest.Player.level;
import static squash.sim.bot.Tables.head;
import static squash.sim.bot.Tables.percent;
import static squash.sim.bot.Tables.row;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import squash.sim.player.Aim;
import squash.sim.player.Shot;
import squash.sim.shots.Technique;

/** Prints how the styles of one level fare against each other, and whether their statistics tell them apart. */
final class StyleFigures {
    private static final int SKILL = 4;
    private static final int GAMES = 200;
    private static final int RALLIES = 20;
    private static final int SAMPLES = 30;

    /** What a spectator could count, as shares of a player's shots. */
    private static final List<Predicate<Contest.Played>> COUNTS = List.of(
            played -> Technique.of(played.swing()) == Technique.KILL,
            played -> played.swing().shot() == Shot.DROP,
            played -> played.swing().shot() == Shot.LOB,
            played -> played.swing().shot() == Shot.BOAST,
            played -> ((Aim.Toward) played.swing().aim()).height() == Aim.Height.HIGH,
            played -> played.swing().shot() == Shot.DRIVE
                    && played.swing().aim().sideways() * played.stroke().point().x() < 0,
            played -> played.swing().flick(),
            Contest.Played::volley);

    private StyleFigures() {}

    static void print() {
        List<BotStyle> styles = List.of(BotStyle.values());
        Map<List<BotStyle>, Double> won = styles.stream()
                .flatMap(one -> styles.stream()
                        .filter(other -> one.compareTo(other) < 0)
                        .map(other -> List.of(one, other)))
                .toList()
                .parallelStream()
                .collect(Collectors.toMap(pair -> pair, pair -> new Contest(
                                SkillFigures.SEED, level(SKILL, pair.get(0)), level(SKILL, pair.get(1)))
                        .playGames(GAMES)
                        .shareOfGamesToFirst()));
        Map<BotStyle, Double> told = toldApart(SAMPLES);
        head("Style", "Does best against", "Games won", "Does worst against", "Games won", "Told from 20 rallies");
        for (BotStyle style : styles) {
            ToDoubleFunction<BotStyle> share = other ->
                    style.compareTo(other) < 0 ? won.get(List.of(style, other)) : 1 - won.get(List.of(other, style));
            List<BotStyle> others = styles.stream()
                    .filter(other -> other != style)
                    .sorted(Comparator.comparingDouble(share))
                    .toList();
            BotStyle best = others.get(others.size() - 1);
            BotStyle worst = others.get(0);
            row(
                    style.label(),
                    best.label(),
                    percent(share.applyAsDouble(best)),
                    worst.label(),
                    percent(share.applyAsDouble(worst)),
                    percent(told.get(style)));
        }
    }

    /** The share of samples, against an all-rounder, that are nearest to their own style's counts on another seed. */
    static Map<BotStyle, Double> toldApart(int samples) {
        var usual = new EnumMap<BotStyle, double[]>(BotStyle.class);
        for (BotStyle style : BotStyle.values()) {
            usual.put(style, counts(style, ~SkillFigures.SEED, 10 * RALLIES));
        }
        var right = new EnumMap<BotStyle, Double>(BotStyle.class);
        for (BotStyle style : BotStyle.values()) {
            right.put(
                    style,
                    IntStream.range(0, samples)
                                    .mapToObj(sample -> counts(style, SkillFigures.SEED + sample, RALLIES))
                                    .filter(seen -> style
                                            == Collections.min(
                                                    usual.keySet(),
                                                    Comparator.comparingDouble(
                                                            other -> distance(seen, usual.get(other)))))
                                    .count()
                            / (double) samples);
        }
        return right;
    }

    /** Square roots, so that a rare shot's share varies as much as a common one's. */
    private static double[] counts(BotStyle style, long seed, int rallies) {
        Contest contest = new Contest(seed, level(SKILL, style), level(SKILL)).playRallies(rallies);
        return COUNTS.stream()
                .mapToDouble(count -> Math.sqrt(contest.shareOfShots(count.and(Contest.Played::first))
                        / contest.shareOfShots(Contest.Played::first)))
                .toArray();
    }

    private static double distance(double[] one, double[] other) {
        return IntStream.range(0, one.length)
                .mapToDouble(index -> Math.pow(one[index] - other[index], 2))
                .sum();
    }
}
