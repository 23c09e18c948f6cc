package squash.sim.bot;

import java.util.List;
import java.util.stream.Stream;

/** Prints how the models of people fare against each rival of the ladder. */
final class LadderFigures {
    private static final int GAMES = 100;

    private LadderFigures() {}

    static void print() {
        List<ModelPlayer.Rank> ranks = List.of(ModelPlayer.Rank.values());
        Tables.head(Stream.concat(
                        Stream.of("Rival", "Rallies that it wins"),
                        ranks.stream().map(rank -> "Games won by " + rank.label()))
                .toArray());
        for (Rival rival : Rival.ALL) {
            List<Contest> contests = ranks.parallelStream()
                    .map(rank -> against(rival, rank, SkillFigures.SEED).playGames(GAMES))
                    .toList();
            double lost = contests.stream()
                    .mapToDouble(Contest::shareOfRalliesToFirst)
                    .average()
                    .orElseThrow();
            Tables.row(Stream.concat(
                            Stream.of(rival.nickname(), Tables.percent(1 - lost)),
                            contests.stream().map(contest -> Tables.percent(contest.shareOfGamesToFirst())))
                    .toArray());
        }
    }

    static Contest against(Rival rival, ModelPlayer.Rank rank, long seed) {
        return new Contest(
                seed,
                Contest.Player.model(rank),
                random -> Bot.of(rival.setup(), rival.skill(), rival.style(), random));
    }
}
