package squash.launcher.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LineQueueTest {
    private static final LongConsumer NO_GAP = dropped -> {};

    private final AtomicLong nanos = new AtomicLong();
    private final StalledReader stalled = new StalledReader();

    @AfterEach
    void freeTheWriter() {
        stalled.resume();
    }

    @Test
    void linesKeepTheirOrderAcrossBothStreams() {
        var queues = start(stalled, stalled);
        var said = new ArrayList<String>();
        for (int line = 0; line < 300; line++) {
            said.add("line " + line);
            (line % 3 == 0 ? queues.err : queues.out).add("line " + line, NO_GAP);
        }
        stalled.resume();

        assertThat(queues.out.close(() -> true) + queues.err.close(() -> true)).isZero();
        assertThat(stalled.lines()).isEqualTo(said);
    }

    @Test
    void aStalledStreamDoesNotHoldUpTheOtherAndIsGivenUpAtTheEnd() {
        var read = StalledReader.resumed();
        var queues = start(read, stalled);
        queues.err.add("first", NO_GAP);
        queues.err.add("second", NO_GAP);
        stalled.awaitAWrite();
        nanos.addAndGet(Duration.ofSeconds(3).toNanos());
        queues.out.add("event", NO_GAP);

        assertThat(queues.out.close(() -> true)).isZero();
        assertThat(read.lines()).containsExactly("event");
        assertThat(queues.err.close(() -> true)).isEqualTo(2);
    }

    @Test
    void withNoHurryTheEndWaitsForTheReader() {
        var queues = start(stalled, OutputStream.nullOutputStream());
        queues.out.add("last", NO_GAP);
        stalled.awaitAWrite();
        nanos.addAndGet(Duration.ofHours(1).toNanos());
        var asked = new AtomicLong();

        long lost = queues.out.close(() -> {
            if (asked.incrementAndGet() == 2) {
                stalled.resume();
            }
            return false;
        });

        assertThat(lost + queues.err.close(() -> false)).isZero();
        assertThat(stalled.lines()).containsExactly("last");
    }

    private LineQueue.Pair start(OutputStream out, OutputStream err) {
        return new LineQueue.Pair(
                new StandardStream(out, StandardCharsets.UTF_8, () -> {}),
                new StandardStream(err, StandardCharsets.UTF_8, () -> {}),
                nanos::get);
    }
}
