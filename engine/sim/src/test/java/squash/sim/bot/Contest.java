package squash.sim.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Side;
import squash.sim.flight.Flight;
import squash.sim.flight.Stroke;
import squash.sim.player.Racket;
import squash.sim.player.Shot;
import squash.sim.player.SwingContact;
import squash.sim.rules.Call;
import squash.sim.rules.Rally;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Setup;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;
import squash.sim.shots.Flaw;
import squash.sim.shots.ShotFeel;

/** Two players in single games on an offline court, and the count of what they did. The same seed plays the same. */
final class Contest {
    private static final double LONGEST_GAME_SECONDS = 3600;

    /** A bot or a model, made afresh for each contest. */
    interface Player extends Function<RandomGenerator, Bot> {
        static Player level(int skill) {
            return level(skill, BotStyle.ALL_ROUNDER);
        }

        static Player level(int skill, BotStyle style) {
            return random -> Bot.of(Setup.match(11, 1, Setup.Bounce.LIVELY), skill, style, random);
        }

        static Player model(ModelPlayer.Rank rank) {
            return random -> ModelPlayer.of(rank, random);
        }
    }

    /** A shot after the serve, by the first player or the second. */
    record Played(boolean first, Stroke stroke, SwingContact swing, boolean volley, double seconds, int rally) {}

    /** How a rally of so many strokes ended. */
    record Ending(boolean toFirst, Why why, int strokes, boolean game, CourtTime at) {}

    final OfflineCourt court;
    final List<Played> shots = new ArrayList<>();
    final List<Ending> endings = new ArrayList<>();
    private final Id first;
    private int strokes;
    private int games;

    Contest(Setup.Match setup, long seed, Player one, Player other) {
        var random = new SplittableRandom(seed);
        court = new OfflineCourt(setup, random.nextLong());
        court.addBall();
        first = court.add("first", RosterPlayer.Kind.BOT, Racket.REAL_CM, one.apply(random.split()));
        court.add("second", RosterPlayer.Kind.BOT, Racket.REAL_CM, other.apply(random.split()));
        court.onStrike(this::count);
        court.onCall(this::count);
    }

    Contest(Setup.Bounce bounce, long seed, Player one, Player other) {
        this(Setup.match(11, 1, bounce), seed, one, other);
    }

    /** With the default ball. */
    Contest(long seed, Player one, Player other) {
        this(Setup.Bounce.LIVELY, seed, one, other);
    }

    Contest playGames(int count) {
        return playUntil(() -> games >= count, count);
    }

    Contest playRallies(int count) {
        return playUntil(() -> endings.size() >= count, count);
    }

    double shotsPerRally() {
        return endings.stream().mapToInt(Ending::strokes).average().orElseThrow();
    }

    /** The length that this share of the rallies do not pass. */
    int shotsAt(double share) {
        return endings.stream()
                .mapToInt(Ending::strokes)
                .sorted()
                .toArray()[(int) Math.ceil(share * endings.size()) - 1];
    }

    double longestGameMinutes() {
        double longest = 0;
        CourtTime start = CourtTime.ZERO;
        for (Ending ending : endings) {
            longest = Math.max(longest, ending.at().secondsSince(start) / 60);
            start = ending.game() ? ending.at() : start;
        }
        return longest;
    }

    double meanGameMinutes() {
        return court.now().seconds() / 60 / games;
    }

    double secondsBetweenShots() {
        return shots.stream().mapToDouble(Played::seconds).average().orElseThrow();
    }

    double shareOfShots(Predicate<Played> wanted) {
        return share(shots, wanted);
    }

    double shareOf(Shot shot) {
        return shareOfShots(played -> played.swing().shot() == shot);
    }

    double shareEnding(Why why) {
        return share(endings, ending -> ending.why() == why);
    }

    /** Shots that were down or out, and played neither on the run, nor at a stretch, nor against a wall. */
    double unforcedErrorsPerGameEach() {
        Set<Flaw> forced = Set.of(Flaw.STRETCHED, Flaw.RUNNING, Flaw.CRAMPED, Flaw.HURRIED);
        long errors = shots.stream()
                .filter(played -> played.rally() < endings.size())
                .filter(played -> endings.get(played.rally()).why() != Why.NOT_UP
                        && endings.get(played.rally()).strokes()
                                == played.stroke().number())
                .filter(played ->
                        ShotFeel.of(CourtTime.ZERO, played.swing(), forced).flaw() == null)
                .count();
        return errors / 2.0 / games;
    }

    double shareOfRalliesToFirst() {
        return share(endings, Ending::toFirst);
    }

    double shareOfGamesToFirst() {
        return share(endings.stream().filter(Ending::game).toList(), Ending::toFirst);
    }

    /** Of the first three good balls that came to the first player in each rally, those that it made good in turn. */
    double shareOfEarlyBallsReturned() {
        var swings = new int[endings.size() + 1];
        shots.stream().filter(Played::first).forEach(played -> swings[played.rally()]++);
        int asked = 0;
        int returned = 0;
        for (int rally = 0; rally < endings.size(); rally++) {
            Ending ending = endings.get(rally);
            boolean failed = !ending.toFirst() && ending.why() != Why.FAULT;
            int good = swings[rally] - (failed && ending.why() != Why.NOT_UP ? 1 : 0);
            asked += Math.min(3, good + (failed ? 1 : 0));
            returned += Math.min(3, good);
        }
        return (double) returned / asked;
    }

    private static <T> double share(List<T> all, Predicate<T> wanted) {
        return (double) all.stream().filter(wanted).count() / all.size();
    }

    private Contest playUntil(BooleanSupplier done, int count) {
        if (!court.runUntil(done, count * LONGEST_GAME_SECONDS)) {
            throw new IllegalStateException("the match has stalled: " + court.board());
        }
        return this;
    }

    private void count(Rally rally) {
        Stroke stroke = rally.stroke();
        strokes = stroke.number();
        if (stroke.number() > 1) {
            Flight answered = rally.flights().get(rally.flights().size() - 2);
            boolean volley = answered.impactsBetween(answered.stroke().at(), stroke.at()).stream()
                    .noneMatch(impact -> impact.side() == Side.FLOOR);
            SwingContact swing = court.snapshot(stroke.by())
                    .firstLocal()
                    .orElseThrow()
                    .feel()
                    .swing();
            shots.add(new Played(
                    stroke.by().equals(first),
                    stroke,
                    swing,
                    volley,
                    stroke.at().secondsSince(answered.stroke().at()),
                    endings.size()));
        }
    }

    private void count(Call call) {
        Verdict verdict = call.verdict();
        boolean game = call.remarks().contains(Call.Remark.GAME);
        endings.add(new Ending(first.equals(verdict.winner()), verdict.why(), strokes, game, verdict.at()));
        games += game ? 1 : 0;
    }
}
