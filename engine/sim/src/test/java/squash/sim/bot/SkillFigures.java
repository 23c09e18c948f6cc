package squash.sim.bot;

import static squash.sim.bot.Contest.Player.level;
import static squash.sim.bot.Contest.Player.model;
import static squash.sim.bot.Tables.decimal;
import static squash.sim.bot.Tables.head;
import static squash.sim.bot.Tables.percent;
import static squash.sim.bot.Tables.row;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import squash.sim.bot.ModelPlayer.Rank;
import squash.sim.player.Shot;
import squash.sim.rules.Setup;

/** Prints the tables that show whether skill pays: models of people, against each other and against the bots. */
final class SkillFigures {
    /** The game was tuned on other seeds. */
    static final long SEED = Long.getLong("seed", 16180);

    private static final int GAMES = 200;

    /** A shot's use is worth a few games in a hundred, which takes this many to see. */
    private static final int CLOSE_GAMES = 1000;

    private static final int SEARCH_RALLIES = 60;
    private static final int FINALISTS = 4;
    private static final int HABIT_GAMES = 100;
    private static final int EVENINGS = 100;
    private static final int EVENING_GAMES = 7;

    private SkillFigures() {}

    /** One shot and one aim, played whatever happens, by someone who does go back to the T. */
    record Habit(Shot shot, String side, int depth, boolean times) implements Contest.Player {
        static List<Habit> all() {
            var all = new ArrayList<Habit>();
            for (Shot shot : Shot.values()) {
                for (String side : List.of("unaimed", "left", "right", "straight", "across")) {
                    // Forward and back change only a drive.
                    for (int depth : shot == Shot.DRIVE ? List.of(-1, 0, 1) : List.of(0)) {
                        all.add(new Habit(shot, side, depth, true));
                        all.add(new Habit(shot, side, depth, false));
                    }
                }
            }
            return all;
        }

        @Override
        public Bot apply(RandomGenerator random) {
            return new ModelPlayer(
                    true,
                    times,
                    sight -> new ModelPlayer.Keys(
                            shot,
                            switch (side) {
                                case "left" -> -1;
                                case "right" -> 1;
                                case "straight" -> sight.own();
                                case "across" -> -sight.own();
                                default -> 0;
                            },
                            depth),
                    random);
        }
    }

    static void models() {
        Contest holders = new Contest(SEED, model(Rank.HOLDS), model(Rank.HOLDS)).playGames(GAMES);
        head("Two who only hold: shots a rally", "p99", "Minutes a game", "The longest game");
        row(
                decimal(holders.shotsPerRally()),
                holders.shotsAt(0.99),
                decimal(holders.meanGameMinutes()),
                decimal(holders.longestGameMinutes()));
        System.out.println();
        head("Model", "Against", "Games won", "Rallies won", "First three balls returned", "Shots a rally");
        for (int rank = 1; rank < Rank.values().length; rank++) {
            Rank below = Rank.values()[rank - 1];
            against(Rank.values()[rank], below.label(), model(below));
        }
        against(Rank.HOLDS, "level 1", level(1));
        against(Rank.HOLDS, "level 3", level(3));
        against(Rank.CHOOSES, "level 5", level(5));
    }

    private static void against(Rank rank, String name, Contest.Player opponent) {
        Contest contest = new Contest(SEED, model(rank), opponent).playGames(GAMES);
        row(
                rank.label(),
                name,
                percent(contest.shareOfGamesToFirst()),
                percent(contest.shareOfRalliesToFirst()),
                percent(contest.shareOfEarlyBallsReturned()),
                decimal(contest.shotsPerRally()));
    }

    /** Every habit gets a short trial, and the best few a long one on another seed. */
    static void fixedHabits() {
        head("Level", "Habit", "Games won", "Shots a rally");
        for (int skill : List.of(3, 5)) {
            Map<Habit, Double> trials = Habit.all().parallelStream()
                    .collect(Collectors.toMap(habit -> habit, habit -> new Contest(~SEED, habit, level(skill))
                            .playRallies(SEARCH_RALLIES)
                            .shareOfRalliesToFirst()));
            Habit.all().stream()
                    .sorted(Comparator.comparing(trials::get).reversed())
                    .limit(FINALISTS)
                    .forEach(habit -> {
                        Contest contest = new Contest(SEED, habit, level(skill)).playGames(HABIT_GAMES);
                        row(skill, habit, percent(contest.shareOfGamesToFirst()), decimal(contest.shotsPerRally()));
                    });
        }
    }

    static void choices() {
        head("Chooses, without the", "Games won against itself");
        Stream.of(ShotChoice.Kind.values())
                .parallel()
                .map(kind -> List.of(
                        kind.label(),
                        percent(without(kind, SEED).playGames(CLOSE_GAMES).shareOfGamesToFirst())))
                .forEachOrdered(cells -> row(cells.toArray()));
    }

    static Contest without(ShotChoice.Kind kind, long seed) {
        return new Contest(
                seed, random -> new ModelPlayer(true, true, new ShotChoice(kind, random), random), model(Rank.CHOOSES));
    }

    static void handicap() {
        head("Recovers against times", "Games won, from the third");
        row("level", percent(weakersShare(false, EVENINGS)));
        row("with a handicap", percent(weakersShare(true, EVENINGS)));
    }

    static double weakersShare(boolean handicap, int evenings) {
        var setup = new Setup.Match(Setup.Format.SINGLES, 11, 2, Setup.Bounce.LIVELY, false, false, handicap);
        return IntStream.range(0, evenings)
                .parallel()
                .mapToObj(evening -> new Contest(setup, SEED + evening, model(Rank.RECOVERS), model(Rank.TIMES))
                        .playGames(EVENING_GAMES))
                .flatMap(contest ->
                        contest.endings.stream().filter(Contest.Ending::game).skip(2))
                .mapToInt(game -> game.toFirst() ? 1 : 0)
                .average()
                .orElseThrow();
    }
}
