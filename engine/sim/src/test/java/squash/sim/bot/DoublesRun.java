package squash.sim.bot;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import squash.sim.court.Id;
import squash.sim.flight.Stroke;
import squash.sim.match.Doubles;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Why;

/** Four bots of one level in a rehearsed match of doubles, and the count of what they did. */
final class DoublesRun {
    private final OfflineCourt court;
    private final Map<Id, Integer> shots = new HashMap<>();
    private int rallies;
    private int strokes;
    private int returns;
    private int inOwnHalf;
    private int winners;

    DoublesRun(Setup.Bounce bounce, int skill, int wanted) {
        court = new OfflineCourt(Setup.doubles(11, 2, bounce), SkillFigures.SEED);
        court.addBall();
        IntStream.range(0, 4).forEach(bot -> court.addBot("bot", skill));
        court.onStrike(rally -> count(rally.stroke()));
        court.onCall(call -> {
            rallies++;
            winners += call.verdict().why() == Why.NOT_UP ? 1 : 0;
        });
        if (!court.runUntil(() -> rallies >= wanted, 600.0 * wanted)) {
            throw new IllegalStateException("the match has stalled: " + court.board());
        }
    }

    double shotsPerRally() {
        return (double) strokes / rallies;
    }

    /** Of their side's shots, for the one of the four who hit the smallest share. */
    double leastShare() {
        return Seat.sides(court.board().seats()).stream()
                .mapToDouble(side -> {
                    double one = shots.get(side.get(0).player());
                    double other = shots.get(side.get(1).player());
                    return Math.min(one, other) / (one + other);
                })
                .min()
                .orElseThrow();
    }

    /** Of the shots after the serve. */
    double shareInOwnHalf() {
        return (double) inOwnHalf / returns;
    }

    double shareOfWinners() {
        return (double) winners / rallies;
    }

    private void count(Stroke stroke) {
        strokes++;
        shots.merge(stroke.by(), 1, Integer::sum);
        if (stroke.number() > 1) {
            returns++;
            inOwnHalf += Doubles.halfOf(court.board().seats(), stroke.by())
                                    * stroke.point().x()
                            > 0
                    ? 1
                    : 0;
        }
    }
}
