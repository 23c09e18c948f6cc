package squash.net.sniffer.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import squash.net.sniffer.capture.CaptureBytes;
import squash.net.sniffer.capture.LocalDrops;
import squash.net.sniffer.capture.Udp;
import squash.net.sniffer.streams.Flows;
import squash.net.wire.Decoded;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.message.Address;
import squash.net.wire.message.Ask;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Message;
import squash.net.wire.message.Query;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

class GameAnalyserTest {
    private final Analyser analyser =
            new Analyser(null, PacketFilter.NONE, new Authenticator(null, false), true, remark -> {});

    @Test
    void theLobbyTheCourtAndWhatGoesToOnePeerAreCountedApart() {
        for (int number = 1; number <= 10; number++) {
            hear(7, 500 + number, new Leave(Id.NOBODY), number, 0);
            hear(7, 0, new Ask(Ask.Purpose.COPIES, List.of()), number, 0);
            if (number != 4) {
                hear(7, number, new Query(), number, 0);
            }
        }

        SenderRow sender = rowAt(0, true);
        assertThat(sender.volume().packets()).isEqualTo(29);
        assertThat(sender.delivery().loss()).isEqualTo(1 / 20.0);
        assertThat(sender.delivery().duplicates() + sender.delivery().reordered())
                .isZero();
    }

    @Test
    void jitterIsTheChangeInTransitTimeAndRatesFallWhenASenderStops() {
        for (int number = 1; number <= 200; number++) {
            hear(7, number, new Leave(Id.NOBODY), number / 10.0, number % 2 == 0 ? 0.030 : 0.034);
        }

        assertThat(rowAt(0, true).delivery().jitterMs().orElseThrow()).isCloseTo(4, within(0.01));
        assertThat(rowAt(20_050_000, false).volume().rate().packets()).isCloseTo(10, within(0.2));
        assertThat(rowAt(0, true).volume().rate().bytes()).isCloseTo(400, within(4.0));
        assertThat(rowAt(30_000_000, false).volume().rate().packets()).isZero();
    }

    @Test
    void junkFromEveryPortIsBoundedAndPushesOutNoPlayer() {
        hear(7, 1, new Query(), 0, 0);
        for (int port = 0; port < 5000; port++) {
            analyser.read(Udp.whole(0, "", new Address(1, port), CaptureBytes.TO, new byte[1]), new Decoded.Foreign());
        }

        assertThat(analyser.statisticsAt(0, true, LocalDrops.NONE).streams()).hasSize(Flows.MAX_FLOWS);
        assertThat(rowAt(0, true).sender().id()).isEqualTo(new Id(7));

        IntStream.range(10, 5000).forEach(id -> hear(id, 1, new Query(), 0, 0));
        assertThat(analyser.statisticsAt(0, true, LocalDrops.NONE).senders()).hasSize(GameAnalyser.MAX_SENDERS);
    }

    private SenderRow rowAt(long micros, boolean mean) {
        return analyser.statisticsAt(micros, mean, LocalDrops.NONE).senders().get(0);
    }

    private void hear(int sender, int number, Message message, double sentSeconds, double transitSeconds) {
        var header = new Header(new Id(1), new Id(sender), number, CourtTime.ofSeconds(sentSeconds), false, false);
        analyser.read(
                Udp.whole(
                        Math.round((sentSeconds + transitSeconds) * 1e6),
                        "",
                        CaptureBytes.FROM,
                        CaptureBytes.TO,
                        new byte[40]),
                new Packet(header, message));
    }
}
