package squash.net.sniffer.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import squash.net.sniffer.capture.CaptureBytes;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.Udp;

class ReceiveQueueTest {
    @Test
    void aQueueThatNobodyEmptiesDropsTheNewestAndCountsThem() throws InterruptedException {
        var inbox = new ReceiveQueue();
        byte[] payload = new byte[60_000];
        IntStream.range(0, 1000)
                .forEach(micros -> inbox.put(Udp.whole(micros, "", CaptureBytes.FROM, CaptureBytes.TO, payload)));

        int kept = 0;
        for (CapturedPacket udp; (udp = inbox.take(0)) != null; kept++) {
            assertThat(udp.micros()).isEqualTo(kept);
        }
        assertThat(kept).isBetween(500, 560);
        assertThat(inbox.dropped().get(CaptureBytes.TO)).isEqualTo(1000 - kept);
    }
}
