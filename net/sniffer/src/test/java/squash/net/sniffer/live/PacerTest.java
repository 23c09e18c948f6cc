package squash.net.sniffer.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PacerTest {
    private static final long MILLI = 1_000_000;

    private final Pacer pacer = new Pacer(1000, 0);

    @Test
    void keepsItsRateThoughItWakesLate() {
        assertThat(LongStream.range(0, 143).map(wake -> dueAt(7 * MILLI * wake)).sum())
                .isEqualTo(995);
    }

    @Test
    void doesNotMakeUpForALongPause() {
        dueAt(0);

        assertThat(dueAt(5000 * MILLI)).isEqualTo(1);
        assertThat(pacer.nanosToWait(5000 * MILLI)).isEqualTo(MILLI);
    }

    private long dueAt(long nanos) {
        return LongStream.generate(() -> pacer.nanosToWait(nanos))
                .takeWhile(wait -> wait == 0)
                .count();
    }
}
