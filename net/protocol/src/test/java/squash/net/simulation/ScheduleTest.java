package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every kind of court, and seeds that reach the rarest races. {@code tools/simulate} runs thousands. */
final class ScheduleTest {
    @ParameterizedTest
    @ValueSource(longs = {41, 138, 145, 223, 377, 421, 488, 564, 650, 1290, 5058, 5280, 5587, 8229})
    void everyPromiseHoldsInTheRarestRaces(long seed) {
        assertThat(Schedule.run(seed).checked()).containsKey(Check.GAME_GOES_ON);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1})
    void shortMatchesHaveOneResult(long seed) {
        assertThat(ResultSchedule.run(seed).get(Check.ONE_RESULT)).isPositive();
    }

    /** Many balls that collide, which take seconds. */
    @ParameterizedTest
    @Tag("full")
    @ValueSource(longs = {155, 315, 1175})
    void andInTheRarestOnACrowdedCourt(long seed) {
        everyPromiseHoldsInTheRarestRaces(seed);
    }

    @Test
    @Tag("full")
    void everyPromiseIsCheckedAndHoldsThroughAMixOfFaults() {
        assertThat(Soak.run(LongStream.range(0, 24).toArray())).isEmpty();
    }
}
