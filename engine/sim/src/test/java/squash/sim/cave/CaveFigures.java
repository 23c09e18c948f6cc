package squash.sim.cave;

import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Side;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Impact;
import squash.sim.flight.Stroke;
import squash.sim.game.RuleSets;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;

/** The tables on caves and on colliding balls. */
public final class CaveFigures {
    private static final int SCORING_STRIKES = 10;

    private CaveFigures() {}

    /** Shares of the rallies that reach ten scoring strikes, and of the scoring flights that meet rock. */
    public record Play(double longRallies, double metRock) {}

    /** Between two level-3 bots, each rally on a fresh court. */
    public static Play play(long seed, int rallies) {
        Setup.Arcade setup = Setup.cave(seed);
        int reached = 0;
        int[] scoring = new int[2];
        for (int rally = 0; rally < rallies; rally++) {
            var court = new OfflineCourt(setup, 1000 * seed + rally);
            court.addBall();
            court.addBot("ann", 3);
            court.addBot("bob", 3);
            court.onStrike(struck -> {
                List<Impact> impacts = struck.impactsOf(struck.flights().size() - 2, CourtTime.ZERO, CourtTime.NEVER);
                if (impacts.stream()
                        .map(Impact::side)
                        .takeWhile(side -> side != Side.FLOOR)
                        .anyMatch(side -> side == Side.FRONT)) {
                    scoring[0]++;
                    scoring[1] += impacts.stream().anyMatch(impact -> impact.side() == Side.ROCK) ? 1 : 0;
                }
            });
            court.runUntil(() -> court.board().callCount() > 0 || points(court) >= SCORING_STRIKES, 600);
            reached += points(court) >= SCORING_STRIKES ? 1 : 0;
        }
        return new Play((double) reached / rallies, (double) scoring[1] / scoring[0]);
    }

    /** With six balls and four level-3 bots. */
    public static double meetingsAMinute(Setup.Arcade setup, long seed, double minutes) {
        var court = new OfflineCourt(setup.colliding(true), seed);
        IntStream.range(0, 6).forEach(ball -> court.addBall());
        IntStream.range(0, 4).forEach(bot -> court.addBot("bot " + bot, 3));
        var instants = new HashSet<CourtTime>();
        court.onStrike(rally -> {
            if (rally.stroke().cause() == Hit.Cause.BALL) {
                instants.add(rally.stroke().at());
            }
        });
        court.run(60 * minutes);
        return instants.size() / minutes;
    }

    /** From anywhere in the air, in any direction, at 0.1 to 1,000 m/s, with either size of ball. */
    public static Flight randomFlight(Court court, SplittableRandom random) {
        Vec3 from;
        Vec3 room = new Vec3(1, 1, 1).times(court.ballRadius());
        do {
            from = new Vec3(random.nextDouble(-5, 5), random.nextDouble(0.2, 9), random.nextDouble(0.2, 19));
        } while (!court.rock().blocksWithin(from.minus(room), from.plus(room)).isEmpty());
        Vec3 way = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).unit();
        double speed = random.nextInt(10) == 0 ? Math.pow(10, random.nextDouble(-1, 3)) : random.nextDouble(25);
        return Flight.of(court, Stroke.zero(CourtTime.ZERO, from, way.times(speed)));
    }

    public static void print(int seeds, int rallies, int flights) {
        List<Play> plays =
                LongStream.range(0, seeds).mapToObj(seed -> play(seed, rallies)).toList();
        System.out.println(
                "| Over " + seeds + " seeds of " + rallies + " rallies | Mean | Least | Most |\n|---|---|---|---|");
        row("rallies that reach ten scoring strikes", plays.stream().mapToDouble(Play::longRallies));
        row("scoring flights that meet rock", plays.stream().mapToDouble(Play::metRock));
        System.out.println("\nPillars where people run, in the cave with the fewest: "
                + LongStream.range(0, seeds)
                        .mapToObj(Cave::of)
                        .mapToLong(cave -> cave.pillars().stream()
                                .filter(foot -> CaveTest.standsAmongPeople(cave, foot))
                                .count())
                        .min()
                        .orElseThrow());
        System.out.printf(
                Locale.ROOT,
                "Meetings a minute: %.1f in a real court's box, %.1f in caves%n",
                meetingsAMinute(Setup.arcade(6, Size.REGULATION), 1, 20),
                LongStream.range(0, 10)
                        .mapToDouble(seed -> meetingsAMinute(Setup.cave(seed), seed, 4))
                        .average()
                        .orElseThrow());
        int inRock = 0;
        int lodged = 0;
        for (int seed = 0; seed < seeds; seed++) {
            var random = new SplittableRandom(seed);
            Setup.Arcade setup = Setup.cave(seed);
            Court court = RuleSets.of(setup.colliding(seed % 2 == 0)).court();
            for (int count = 0; count < flights / seeds; count++) {
                Vec3 end = randomFlight(court, random).positionAt(CourtTime.NEVER);
                inRock += Cave.of(seed).blocks().isSolidAt(end) ? 1 : 0;
                lodged += end.y() > court.ballRadius() + 0.01 ? 1 : 0;
            }
        }
        System.out.printf(
                Locale.ROOT,
                "Of %,d random flights, %,d end inside rock, and %,d lodge above the floor%n",
                flights,
                inRock,
                lodged);
    }

    private static void row(String what, DoubleStream shares) {
        DoubleSummaryStatistics all = shares.map(share -> 100 * share).summaryStatistics();
        System.out.printf(
                Locale.ROOT, "| %s | %.0f%% | %.0f%% | %.0f%% |%n", what, all.getAverage(), all.getMin(), all.getMax());
    }

    private static int points(OfflineCourt court) {
        return court.board().seats().stream().mapToInt(Seat::points).sum();
    }
}
