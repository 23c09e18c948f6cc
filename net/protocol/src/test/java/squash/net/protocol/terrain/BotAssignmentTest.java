package squash.net.protocol.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.sim.court.Id;

final class BotAssignmentTest {
    private static final Id ANN = new Id(101);
    private static final Id BOB = new Id(102);

    @Property(seed = "1", tries = 200)
    void restedBotsAreSharedEvenlyAndOthersMoveOnlyIfTheirRunnerHasGone(@ForAll long seed, @ForAll boolean allRested) {
        var random = new SplittableRandom(seed);
        List<Id> runners = IntStream.range(0, random.nextInt(1, 7))
                .mapToObj(index -> new Id(100 + index))
                .toList();
        List<BotAssignment.Bot> bots = IntStream.range(1, random.nextInt(2, 18))
                .mapToObj(id -> new BotAssignment.Bot(
                        new Id(id),
                        new Id(100 + random.nextInt(8)),
                        allRested || random.nextBoolean(),
                        random.nextBoolean()))
                .toList();

        Map<Id, Id> shares = BotAssignment.of(
                bots, runners, (bot, runner) -> new SplittableRandom(seed + 1000L * bot.value() + runner.value())
                        .nextDouble());

        assertThat(runners).containsAll(shares.values());
        assertThat(bots)
                .allMatch(bot -> bot.isRested()
                        || !runners.contains(bot.runner())
                        || shares.get(bot.id()).equals(bot.runner()));
        IntSummaryStatistics loads = runners.stream()
                .mapToInt(runner -> Collections.frequency(shares.values(), runner))
                .summaryStatistics();
        assertThat(loads.getMax() - loads.getMin()).isLessThanOrEqualTo(allRested ? 1 : bots.size());
    }

    @ParameterizedTest
    @CsvSource({"0.9, false, true", "0.1, false, false", "0.9, true, false"})
    void twoBotsChangePlacesForARealGainBetweenSwings(double affinity, boolean busy, boolean swapped) {
        var first = new BotAssignment.Bot(new Id(1), ANN, true, busy);
        var second = new BotAssignment.Bot(new Id(2), BOB, true, false);

        Map<Id, Id> shares = BotAssignment.of(
                List.of(first, second),
                List.of(ANN, BOB),
                (bot, runner) -> bot.equals(first.id()) && runner.equals(BOB) ? affinity : 0);

        assertThat(shares.values()).containsExactly(swapped ? BOB : ANN, swapped ? ANN : BOB);
    }
}
