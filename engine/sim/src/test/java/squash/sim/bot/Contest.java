package squash.sim.bot;

import java.util.EnumMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Id;
import squash.sim.court.Side;
import squash.sim.flight.Flight;
import squash.sim.flight.Stroke;
import squash.sim.player.Racket;
import squash.sim.player.Shot;
import squash.sim.rules.Call;
import squash.sim.rules.Rally;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Setup;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;

/** Two players in a rehearsed match of single games, and the count of what they did. */
final class Contest {
    private static final double LONGEST_GAME_SECONDS = 3600;

    private final OfflineCourt court;
    private final Id first;
    private final Map<Shot, Integer> shots = new EnumMap<>(Shot.class);
    private final Map<Why, Integer> endings = new EnumMap<>(Why.class);
    private int rallies;
    private int strokes;
    private int volleys;
    private int games;
    private int gamesToFirst;
    private int askedOfFirst;
    private int returnedByFirst;
    private double secondsBetweenStrokes;
    private @Nullable Rally latest;

    Contest(Setup.Bounce bounce, long seed, Bot one, Bot other) {
        court = new OfflineCourt(Setup.match(11, 1, bounce), seed);
        court.addBall();
        first = court.add("first", RosterPlayer.Kind.BOT, Racket.REAL_CM, one);
        court.add("second", RosterPlayer.Kind.BOT, Racket.REAL_CM, other);
        court.onStrike(this::count);
        court.onCall(this::count);
    }

    static Contest between(Setup.Bounce bounce, int skill, int otherSkill) {
        return new Contest(bounce, 1, bot(skill, 2), bot(otherSkill, 3));
    }

    static Contest against(int skill, Bot challenger) {
        return new Contest(Setup.Bounce.LIVELY, 1, challenger, bot(skill, 3));
    }

    Contest playGames(int count) {
        return playUntil(() -> games >= count, count);
    }

    Contest playRallies(int count) {
        return playUntil(() -> rallies >= count, count);
    }

    int rallies() {
        return rallies;
    }

    double shotsPerRally() {
        return (double) strokes / rallies;
    }

    double secondsBetweenShots() {
        return secondsBetweenStrokes / (strokes - rallies);
    }

    /** Of the shots after the serve. */
    double shareOf(Shot shot) {
        return (double) shots.getOrDefault(shot, 0) / (strokes - rallies);
    }

    double shareOfVolleys() {
        return (double) volleys / (strokes - rallies);
    }

    double shareEnding(Why why) {
        return (double) endings.getOrDefault(why, 0) / rallies;
    }

    double shareOfGamesToFirst() {
        return (double) gamesToFirst / games;
    }

    /** Of the second player's good shots, those that the first answered with a good one. */
    double shareReturnedByFirst() {
        return (double) returnedByFirst / askedOfFirst;
    }

    private Contest playUntil(BooleanSupplier done, int count) {
        if (!court.runUntil(done, count * LONGEST_GAME_SECONDS)) {
            throw new IllegalStateException("the match has stalled: " + court.board());
        }
        return this;
    }

    private void count(Rally rally) {
        Stroke stroke = rally.stroke();
        latest = rally;
        strokes++;
        if (stroke.number() > 1) {
            Flight answered = rally.flights().get(rally.flights().size() - 2);
            secondsBetweenStrokes += stroke.at().secondsSince(answered.stroke().at());
            shots.merge(court.snapshot().player(stroke.by()).orElseThrow().preparing(), 1, Integer::sum);
            boolean bounced = answered.impactsBetween(answered.stroke().at(), stroke.at()).stream()
                    .anyMatch(impact -> impact.side() == Side.FLOOR);
            volleys += bounced ? 0 : 1;
            if (stroke.by().equals(first)) {
                askedOfFirst++;
                returnedByFirst++;
            }
        }
    }

    private void count(Call call) {
        Verdict verdict = call.verdict();
        rallies++;
        endings.merge(verdict.why(), 1, Integer::sum);
        if (!first.equals(verdict.winner())) {
            if (verdict.why() == Why.NOT_UP) {
                askedOfFirst++;
            } else if (latest.stroke().number() > 1) {
                returnedByFirst--;
            }
        }
        if (call.remarks().contains(Call.Remark.GAME)) {
            games++;
            gamesToFirst += first.equals(verdict.winner()) ? 1 : 0;
        }
    }

    private static Bot bot(int skill, long seed) {
        return new MatchBot(BotLevel.of(skill), new SplittableRandom(seed));
    }
}
