package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.net.protocol.Counter;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Datagram;
import squash.net.protocol.ScreenUpdate;
import squash.net.wire.Codec;
import squash.net.wire.Header;
import squash.net.wire.message.Address;
import squash.net.wire.message.PlayerReport;

/** Junk that is well formed costs a process little, and upsets no game. */
class FloodTest {
    private final SimulatedLan lan = SimulatedLan.seeded(1);

    @ParameterizedTest
    @CsvSource({"1, 110", "5000, 830"})
    void aFloodOfFalseSignaturesCostsABoundedNumberOfChecksAndNoUpset(int places, int checksASecond) {
        List<SimulatedLan.Sent> sent = lan.capture();
        lan.withGame(Plans.MATCH, "ann", "bob").run(1);
        Station watcher = lan.join("watcher", Plans.watcher());
        lan.run(1);
        var random = new SplittableRandom(1);

        for (int tick = 0; tick < 80; tick++) {
            for (int count = 0; count < 200; count++) {
                ByteBuffer bytes = ByteBuffer.wrap(
                        sent.get(sent.size() - 1 - random.nextInt(10)).bytes().clone());
                lan.inject(
                        Codec.withChecksum(
                                bytes.putInt(Header.SEQUENCE_AT, 1000 + count).array()),
                        new Address(0x0B000000 + random.nextInt(places), 50_000));
            }
            lan.run(0.05);
        }

        assertThat(watcher.count(Counter.FORGED)).isBetween(100L, 5L * checksASecond);
        assertThat(watcher.count(Counter.UNCHECKED)).isGreaterThan(10_000);
        assertThat(lan.stations).allSatisfy(station -> {
            assertThat(station.events)
                    .noneMatch(event -> event instanceof CourtEvent.Left
                            || event instanceof CourtEvent.Takeover
                            || event instanceof CourtEvent.Gap);
        });
    }

    @Test
    void strikesThatAreRepeatedOrOfAnotherCourtDrawNothing() {
        List<SimulatedLan.Sent> sent = lan.capture();
        lan.withGame(Plans.MATCH, "ann", "bob").runUntil("a strike", 30, () -> isAStrike(sent.get(sent.size() - 1)));
        Station ann = lan.station("ann");
        byte[] strike = sent.get(sent.size() - 1).bytes();
        byte[] elsewhere = Codec.withChecksum(
                ByteBuffer.wrap(strike.clone()).putInt(Header.COURT_AT, 7).array());
        lan.run(0.1);
        var drawn = new ArrayList<ScreenUpdate>();
        ann.node.showTo(drawn::add);

        for (byte[] junk : List.of(strike, elsewhere)) {
            ann.node.hear(new Datagram(junk, new Address(0x0B000000, 50_000), false), ann.localTime());
        }

        assertThat(drawn).isEmpty();
    }

    private static boolean isAStrike(SimulatedLan.Sent sent) {
        return sent.packet().message() instanceof PlayerReport report
                && !report.strikes().isEmpty();
    }
}
