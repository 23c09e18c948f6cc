package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Every kind of court, and seeds that reach the rarest races. {@code tools/simulate} runs thousands. */
final class ScheduleTest {
    @Test
    void everyPromiseHoldsInTheRarestRaces() {
        assertThat(Soak.run(41, 138, 145, 155, 223, 315, 377, 421, 488, 564, 650, 1175, 1290, 8229))
                .isEmpty();
    }

    @Test
    @Tag("full")
    void everyPromiseIsCheckedAndHoldsThroughAMixOfFaults() {
        assertThat(Soak.run(LongStream.range(0, 24).toArray())).isEmpty();
    }
}
