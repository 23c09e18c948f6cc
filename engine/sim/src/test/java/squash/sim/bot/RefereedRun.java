package squash.sim.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import squash.sim.court.Id;
import squash.sim.interference.Decision;
import squash.sim.player.Racket;
import squash.sim.rules.Call;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Setup;
import squash.sim.rules.Why;

/** Bots of one level before a referee, in single games, and the calls that were made. The first may have a habit. */
final class RefereedRun {
    private static final double LONGEST_GAME_SECONDS = 3600;

    private final OfflineCourt court;
    private final Id first;
    private final List<Call> calls = new ArrayList<>();
    private int games;
    private int gamesToFirst;

    RefereedRun(Setup.Match plain, int skill, UnaryOperator<Bot> habit) {
        Setup.Match setup = plain.callingInterference(true);
        court = new OfflineCourt(setup, 1);
        court.addBall();
        first = court.add(
                "first",
                RosterPlayer.Kind.BOT,
                Racket.REAL_CM,
                habit.apply(Bot.of(setup, skill, BotStyle.ALL_ROUNDER, new SplittableRandom(2))));
        for (int other = setup.rules() == Setup.RuleSet.DOUBLES ? 3 : 1; other > 0; other--) {
            court.addBot("other", skill);
        }
        court.onCall(call -> {
            calls.add(call);
            if (call.remarks().contains(Call.Remark.GAME)) {
                games++;
                gamesToFirst += first.equals(call.verdict().winner()) ? 1 : 0;
            }
        });
    }

    static RefereedRun singles(Setup.Bounce bounce, int skill, UnaryOperator<Bot> habit) {
        return new RefereedRun(Setup.match(11, 1, bounce), skill, habit);
    }

    RefereedRun playRallies(int count) {
        return playUntil(() -> calls.size() >= count, count);
    }

    RefereedRun playGames(int count) {
        return playUntil(() -> games >= count, count);
    }

    List<Decision> decisions() {
        return calls.stream()
                .map(call -> call.verdict().decision())
                .filter(Objects::nonNull)
                .toList();
    }

    double shareDecided() {
        return (double) decisions().size() / calls.size();
    }

    double shareEnding(Why why) {
        return (double) calls.stream()
                        .filter(call -> call.verdict().why() == why)
                        .count()
                / calls.size();
    }

    double shareOfGamesToFirst() {
        return (double) gamesToFirst / games;
    }

    private RefereedRun playUntil(BooleanSupplier done, int count) {
        if (!court.runUntil(done, count * LONGEST_GAME_SECONDS)) {
            throw new IllegalStateException("the match has stalled: " + court.board());
        }
        return this;
    }
}
