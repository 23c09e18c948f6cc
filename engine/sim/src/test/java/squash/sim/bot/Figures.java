package squash.sim.bot;

import static squash.sim.bot.Contest.Player.level;
import static squash.sim.bot.Tables.decimal;
import static squash.sim.bot.Tables.head;
import static squash.sim.bot.Tables.percent;
import static squash.sim.bot.Tables.row;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import squash.sim.cave.CaveFigures;
import squash.sim.court.Size;
import squash.sim.player.Racket;
import squash.sim.player.Shot;
import squash.sim.practice.DrillFigures;
import squash.sim.rules.Setup;
import squash.sim.rules.Why;
import squash.sim.shots.Drill;

/** Prints tables for docs/performance.md, from games played in virtual time. {@code tools/measure-game} runs it. */
final class Figures {
    private static final int TRIES = 2000;
    private static final int RALLIES = 1000;
    private static final int DOUBLES_RALLIES = 200;
    private static final int GAMES = 100;
    private static final int REFEREED_RALLIES = 600;
    private static final int HABIT_GAMES = 20;
    private static final int ARCADE_RALLIES = 100;

    private Figures() {}

    /** The arguments choose among the tables; with none, all are printed. */
    public static void main(String[] wanted) {
        var tables = new LinkedHashMap<String, Runnable>();
        tables.put("shots", Figures::shots);
        tables.put("rallies", Figures::rallies);
        tables.put("levels", Figures::levels);
        tables.put("models", SkillFigures::models);
        tables.put("fixed", SkillFigures::fixedHabits);
        tables.put("choices", SkillFigures::choices);
        tables.put("handicap", SkillFigures::handicap);
        tables.put("styles", StyleFigures::print);
        tables.put("ladder", LadderFigures::print);
        tables.put("doubles", Figures::doubles);
        tables.put("interference", Figures::interference);
        tables.put("habits", Figures::habits);
        tables.put("drills", DrillFigures::print);
        tables.put("arcade", Figures::arcade);
        tables.put("rounds", RoundRun::print);
        tables.put("cave", () -> CaveFigures.print(50, 20, 1_000_000));
        List<String> names = wanted.length == 0 ? List.copyOf(tables.keySet()) : List.of(wanted);
        if (!tables.keySet().containsAll(names)) {
            System.err.println("measure-game: the tables are " + String.join(", ", tables.keySet()));
            System.exit(2);
        }
        for (String name : names) {
            tables.get(name).run();
            System.out.println();
        }
    }

    private static void shots() {
        head("Shot", "What it must do", "`pro`: does it", "down or out", "`lively`: does it", "down or out");
        for (Drill drill : Drill.values()) {
            Drill.Result pro = drill.play(Setup.Bounce.PRO, TRIES);
            Drill.Result lively = drill.play(Setup.Bounce.LIVELY, TRIES);
            row(
                    lower(drill),
                    drill.goal(),
                    percent(pro.asMeant()),
                    percent(pro.errors()),
                    percent(lively.asMeant()),
                    percent(lively.errors()));
        }
        System.out.println();
        head("Ball", "Rebound from 2.54 m");
        for (Setup.Bounce bounce : Setup.Bounce.values()) {
            row("`" + lower(bounce) + "`", percent(Drill.dropTest(bounce)));
        }
    }

    private static void rallies() {
        head(
                "Ball",
                "Level",
                "Shots a rally",
                "Seconds between",
                "Drive",
                "Drop",
                "Lob",
                "Boast",
                "Volleyed",
                "Unforced errors a game",
                "`not-up`",
                "`down`",
                "`out`",
                "`fault`");
        rallies(Setup.Bounce.PRO, 5);
        rallies(Setup.Bounce.LIVELY, 5);
        rallies(Setup.Bounce.LIVELY, 3);
        rallies(Setup.Bounce.LIVELY, 1);
    }

    private static void rallies(Setup.Bounce bounce, int skill) {
        Contest contest = new Contest(bounce, SkillFigures.SEED, level(skill), level(skill)).playRallies(RALLIES);
        var cells = new ArrayList<Object>(List.of("`" + lower(bounce) + "`", skill));
        cells.add(String.format(Locale.ROOT, "%.1f", contest.shotsPerRally()));
        cells.add(String.format(Locale.ROOT, "%.2f", contest.secondsBetweenShots()));
        Stream.of(Shot.values()).forEach(shot -> cells.add(percent(contest.shareOf(shot))));
        cells.add(percent(contest.shareOfShots(Contest.Played::volley)));
        cells.add(decimal(contest.unforcedErrorsPerGameEach()));
        Stream.of(Why.NOT_UP, Why.DOWN, Why.OUT, Why.FAULT)
                .forEach(why -> cells.add(percent(contest.shareEnding(why))));
        row(cells.toArray());
    }

    private static void levels() {
        head("Levels", "Games won by the higher, `lively`", "`pro`");
        for (int skill = Bot.MIN_SKILL + 1; skill <= Bot.MAX_SKILL; skill++) {
            row(
                    skill + " against " + (skill - 1),
                    gamesWon(Setup.Bounce.LIVELY, skill),
                    gamesWon(Setup.Bounce.PRO, skill));
        }
    }

    private static String gamesWon(Setup.Bounce bounce, int skill) {
        return percent(new Contest(bounce, SkillFigures.SEED, level(skill), level(skill - 1))
                .playGames(GAMES)
                .shareOfGamesToFirst());
    }

    private static void doubles() {
        head("Ball", "Level", "Shots a rally", "Least share of a side's shots", "Hit in the own half", "`not-up`");
        doubles(Setup.Bounce.PRO, 5);
        doubles(Setup.Bounce.LIVELY, 5);
        doubles(Setup.Bounce.LIVELY, 1);
    }

    private static void doubles(Setup.Bounce bounce, int skill) {
        var run = new DoublesRun(bounce, skill, DOUBLES_RALLIES);
        row(
                "`" + lower(bounce) + "`",
                skill,
                String.format(Locale.ROOT, "%.1f", run.shotsPerRally()),
                percent(run.leastShare()),
                percent(run.shareInOwnHalf()),
                percent(run.shareOfWinners()));
    }

    private static void interference() {
        head("Court", "Ball", "Rallies", "Decided", "`let`", "`stroke`", "`no-let`", "`hit`");
        for (Setup.Bounce bounce : Setup.Bounce.values()) {
            interference(Setup.match(11, 1, bounce), REFEREED_RALLIES);
        }
        interference(Setup.doubles(11, 1, Setup.Bounce.LIVELY), REFEREED_RALLIES / 6);
    }

    private static void interference(Setup.Match setup, int rallies) {
        RefereedRun run = new RefereedRun(setup, Bot.MAX_SKILL, UnaryOperator.identity()).playRallies(rallies);
        var cells = new ArrayList<Object>(List.of(
                setup.rules().label(), "`" + lower(setup.bounce()) + "`", rallies, percent(run.shareDecided())));
        Stream.of(Why.LET, Why.STROKE, Why.NO_LET, Why.HIT).forEach(why -> cells.add(percent(run.shareEnding(why))));
        row(cells.toArray());
    }

    private static void habits() {
        head("Level", "Games won by an honest bot", "by one that blocks", "by one that fishes");
        for (int skill = Bot.MIN_SKILL; skill <= Bot.MAX_SKILL; skill += 2) {
            row(
                    skill,
                    gamesWon(skill, UnaryOperator.identity()),
                    gamesWon(skill, Blocker::new),
                    gamesWon(skill, Fisher::new));
        }
    }

    private static String gamesWon(int skill, UnaryOperator<Bot> habit) {
        return percent(RefereedRun.singles(Setup.Bounce.PRO, skill, habit)
                .playGames(HABIT_GAMES)
                .shareOfGamesToFirst());
    }

    private static void arcade() {
        head("Width x length x height, m", "Racket, cm", "2 walls", "4 walls", "6 walls");
        for (Size size : ArcadeRun.SIZES) {
            arcade(size, Racket.REAL_CM);
        }
        arcade(Size.REGULATION, Racket.MIN_CM);
        arcade(Size.REGULATION, Racket.MAX_CM);
    }

    private static void arcade(Size size, int racketCm) {
        var cells =
                new ArrayList<Object>(List.of(size.width() + " x " + size.length() + " x " + size.height(), racketCm));
        for (int walls = Setup.MIN_WALLS; walls <= Setup.MAX_WALLS; walls += 2) {
            cells.add(Math.round(100 * new ArcadeRun(walls, size, racketCm).shareOfLongRallies(ARCADE_RALLIES)) + "%");
        }
        row(cells.toArray());
    }

    private static String lower(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
