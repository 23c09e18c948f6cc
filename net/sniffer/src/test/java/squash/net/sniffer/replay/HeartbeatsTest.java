package squash.net.sniffer.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;
import squash.net.wire.Header;
import squash.net.wire.message.Message;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

class HeartbeatsTest {
    private final Heartbeats beats = new Heartbeats();

    @Test
    void onlyTheVeryNextBeatIsNeedlessAndOnlyIfItIsTheSame() {
        assertThat(beats.isNeedless(beat(1, 10, 7))).isFalse();
        beats.heard(beat(1, 10, 7));

        assertThat(beats.isNeedless(beat(1, 10.2, 7))).isTrue();
        assertThat(beats.isNeedless(beat(1, 10.4, 7))).isFalse();
        assertThat(beats.isNeedless(beat(1, 10.2, 8))).isFalse();
        assertThat(beats.isNeedless(beat(2, 10.2, 7))).isFalse();
    }

    private static Heartbeats.Beat beat(int sender, double seconds, int body) {
        var header = new Header(new Id(9), new Id(sender), 0, CourtTime.ofSeconds(seconds), false, false);
        return new Heartbeats.Beat(header, Message.Type.COURT, ByteBuffer.wrap(new byte[] {(byte) body}));
    }
}
