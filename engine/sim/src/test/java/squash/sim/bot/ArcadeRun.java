package squash.sim.bot;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import squash.sim.court.Size;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;

/** Two level-3 bots on an arcade court, who are given one fresh ball after another. */
record ArcadeRun(int walls, Size size, int racketCm) {
    static final int LONG_RALLY = 30;
    static final List<Size> SIZES = List.of(
            Size.REGULATION,
            new Size(3, 3, 3),
            new Size(10, 12, 8),
            new Size(20, 25, 12),
            new Size(50, 50, 50),
            new Size(3, 50, 3),
            new Size(50, 3, 3),
            new Size(50, 50, 3));
    private static final int SKILL = 3;
    private static final double SETTLE_SECONDS = 8;
    private static final double LONGEST_SECONDS = 600;

    /** The share of this many rallies that last for 30 strikes that score. */
    double shareOfLongRallies(int rallies) {
        return (double) IntStream.range(0, rallies)
                        .filter(seed -> points(seed) >= LONG_RALLY)
                        .count()
                / rallies;
    }

    int points(int seed) {
        Setup.Arcade setup = Setup.arcade(walls, size);
        var court = new OfflineCourt(setup, seed);
        var random = new SplittableRandom(~seed);
        court.add("one", RosterPlayer.Kind.BOT, racketCm, Bot.of(setup, SKILL, BotStyle.ALL_ROUNDER, random.split()));
        court.add("other", RosterPlayer.Kind.BOT, racketCm, Bot.of(setup, SKILL, BotStyle.ALL_ROUNDER, random.split()));
        court.run(SETTLE_SECONDS);
        court.addBall();
        IntSupplier points =
                () -> court.board().seats().stream().mapToInt(Seat::points).sum();
        court.runUntil(() -> points.getAsInt() >= LONG_RALLY || court.board().callCount() > 0, LONGEST_SECONDS);
        return points.getAsInt();
    }
}
