package squash.sim.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;

/** What a loser is told. */
final class AdviceTest {
    private static final PlayerStats RIVAL = player("Mallet", 11, 60, 9, 2, 40, 300, 40, 0);

    @Test
    void theWorstFigureIsNamedWithItsNumbers() {
        assertThat(after(player("north", 5, 9, 2, 2, 40, 300, 40, 0)))
                .startsWith("You hit the ball 9 times in 16 rallies: hold");
        assertThat(after(player("north", 5, 60, 2, 8, 40, 300, 25, 0)))
                .startsWith("Your errors gave Mallet 8 of 11 points: ");
        assertThat(after(player("north", 5, 60, 2, 5, 40, 300, 9, 0)))
                .startsWith("You spent 9 s on the T, and Mallet 40 s: ");
        assertThat(after(player("north", 5, 60, 2, 2, 40, 300, 40, 14)))
                .startsWith("Of your 20 shots that landed, 14 were far from the side walls: ");
        assertThat(after(player("north", 5, 60, 2, 2, 40, 420, 40, 0))).startsWith("You ran 420 m, and Mallet 300 m: ");
        assertThat(after(player("north", 5, 60, 2, 2, 20, 300, 40, 0)))
                .startsWith("Your fastest shot was 72 km/h, and Mallet's was 144 km/h: ");
        assertThat(after(player("north", 5, 60, 1, 2, 40, 300, 40, 0)))
                .startsWith("You hit 1 winner, and Mallet hit 9: ");
    }

    @Property(seed = "1")
    void itIsOneSentenceThatNeverBlamesWhatTheLoserDidBetter(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        PlayerStats loser = player(
                "north",
                5,
                random.nextInt(80),
                random.nextInt(6),
                random.nextInt(12),
                random.nextDouble(60),
                random.nextDouble(600),
                random.nextDouble(80),
                random.nextInt(21));

        String advice = after(loser);

        assertThat(advice).matches("[A-Z][^.:]+: [^.:]+\\.");
        assertThat(advice.contains("on the T") && loser.onT() >= RIVAL.onT()).isFalse();
        assertThat(advice.contains("You ran") && loser.distance() <= RIVAL.distance())
                .isFalse();
        assertThat(advice.contains("fastest") && loser.fastest() >= RIVAL.fastest())
                .isFalse();
        assertThat(advice.contains("errors") && loser.errors() <= RIVAL.errors())
                .isFalse();
    }

    private static String after(PlayerStats loser) {
        var match = new MatchStats(
                new Id(1),
                "court",
                Rival.MALLET.setup(),
                CourtTime.ZERO,
                List.of(loser, RIVAL),
                List.of(new MatchStats.Game(5, 11)),
                List.of(),
                16,
                9,
                2,
                0,
                true);
        return Advice.after(match, loser, RIVAL);
    }

    /** Of 20 landings, so many are in the middle of the court. */
    private static PlayerStats player(
            String name,
            int points,
            int strikes,
            int winners,
            int errors,
            double fastest,
            double distance,
            double onT,
            int loose) {
        List<PlayerStats.Landing> landings = IntStream.range(0, 20)
                .mapToObj(shot -> new PlayerStats.Landing(new Vec3(shot < loose ? 0.5 : -2.8, 0, 7), false))
                .toList();
        return new PlayerStats(
                new Id(points),
                name,
                Colour.RED,
                points == 11,
                0,
                points == 11 ? 2 : 1,
                false,
                points,
                0,
                strikes,
                winners,
                errors,
                fastest,
                distance,
                onT,
                landings);
    }
}
