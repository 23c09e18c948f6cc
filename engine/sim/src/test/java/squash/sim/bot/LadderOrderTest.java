package squash.sim.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The ladder rises, for the models of people. {@code tools/measure-game ladder} has the games to tell neighbours apart.
 */
final class LadderOrderTest {
    private static final int RALLIES = 120;

    @Test
    void everyFourthRivalWinsMoreRalliesThanTheLast() {
        List<Double> lost = Stream.of(Rival.FUMBLES, Rival.MALLET, Rival.ZIGZAG, Rival.LANDLORD)
                .map(rival -> Stream.of(ModelPlayer.Rank.RECOVERS, ModelPlayer.Rank.CHOOSES)
                        .mapToDouble(rank -> LadderFigures.against(rival, rank, 1)
                                .playRallies(RALLIES)
                                .shareOfRalliesToFirst())
                        .sum())
                .toList();

        assertThat(lost).doesNotHaveDuplicates().isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void aSkillBetweenTwoLevelsHasSomeOfEach() {
        assertThat(BotLevel.of(2.25).reactionSeconds())
                .isCloseTo(
                        0.75 * BotLevel.of(2).reactionSeconds()
                                + 0.25 * BotLevel.of(3).reactionSeconds(),
                        within(1e-9));
    }
}
