package squash.net.sniffer.streams;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class StreamHistoryTest {
    @Test
    void aDayOfAStreamFitsItsStepsWithEveryByte() {
        var history = new StreamHistory(null);
        LongStream.range(0, 86_400).forEach(second -> history.add(second * 1_000_000, 1000));

        List<StreamHistory.Step> steps = history.steps();

        assertThat(steps).hasSizeBetween(StreamHistory.MAX_STEPS / 2, StreamHistory.MAX_STEPS);
        assertThat(steps.stream().mapToLong(StreamHistory.Step::bytes).sum()).isEqualTo(86_400_000);
        assertThat(steps.get(7).bitsPerSecond()).isBetween(7950.0, 8050.0);
    }
}
