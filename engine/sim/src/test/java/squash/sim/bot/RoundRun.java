package squash.sim.bot;

import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import squash.sim.court.Size;
import squash.sim.player.Racket;
import squash.sim.rules.Board;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Round;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;

/** One round between a model of a guest and three level-3 bots. */
record RoundRun(Setup.Arcade setup, int balls, boolean aims) {
    private static final int SKILL = 3;

    private static final int SEEDS = 100;

    /** The table of rounds, for docs/performance.md. */
    static void print() {
        System.out.println("| Court | Balls | Model | Rounds won | Its points | The best bot's |");
        System.out.println("|---|---|---|---|---|---|");
        for (boolean inACave : List.of(false, true)) {
            for (int balls : List.of(1, 3)) {
                printRow(inACave, balls, false);
                printRow(inACave, balls, true);
            }
        }
    }

    private static void printRow(boolean inACave, int balls, boolean aims) {
        List<List<Seat>> results = IntStream.range(0, inACave ? SEEDS / 2 : SEEDS)
                .parallel()
                .mapToObj(seed -> {
                    Setup.Arcade court = inACave ? Setup.cave(seed / 5) : Setup.arcade(6, Size.REGULATION);
                    return new RoundRun(court.inRoundsOf(120), balls, aims).result(seed);
                })
                .toList();
        System.out.printf(
                Locale.ROOT,
                "| %s | %d | %s | %.0f%% | %.0f | %.0f |%n",
                inACave ? "cave" : "arcade",
                balls,
                aims ? "aims and times" : "only holds Space",
                100.0 * results.stream().filter(RoundRun::guestWins).count() / results.size(),
                meanOfTheBest(results, 0, 1),
                meanOfTheBest(results, 1, 4));
    }

    private static double meanOfTheBest(List<List<Seat>> results, int fromSeat, int toSeat) {
        return results.stream()
                .mapToInt(seats -> seats.subList(fromSeat, toSeat).stream()
                        .mapToInt(Seat::points)
                        .max()
                        .orElseThrow())
                .average()
                .orElseThrow();
    }

    /** A tie counts. */
    static boolean guestWins(List<Seat> result) {
        return Round.winners(result).contains(result.get(0).player());
    }

    /** The guest's seat comes first. */
    List<Seat> result(int seed) {
        var court = new OfflineCourt(setup, seed);
        court.add("guest", RosterPlayer.Kind.PERSON, Racket.REAL_CM, new Guest(aims, new SplittableRandom(~seed)));
        IntStream.range(0, 3).forEach(bot -> court.addBot("bot " + bot, SKILL));
        IntStream.range(0, balls).forEach(ball -> court.addBall());
        court.runUntil(
                () -> court.board().phase() == Board.Phase.OVER,
                2 * setup.roundSeconds().orElseThrow());
        return court.board().seats();
    }
}
