package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.sniffer.analysis.Analyser;
import squash.net.sniffer.capture.LocalDrops;
import squash.net.sniffer.capture.Udp;
import squash.net.sniffer.streams.Delivery;
import squash.net.wire.message.Address;

/** What looks like loss and is none, and the check for a script. */
class TrueLossTest {
    private Streams streams;

    @BeforeEach
    void start(@TempDir Path folder) {
        streams = new Streams(folder);
    }

    /** Each has sent 300 packets from number 1000, with timestamps that go by the number. */
    @ParameterizedTest(name = "again from {0}: RFC 3550 counts {1}")
    @CsvSource({"20000, 18700", "1000, -300", "0, 700", "1100, -200", "2000, 700"})
    void aSenderThatStartsAgainHasLostNothing(int again, int cumulativeLost) throws IOException {
        streams.addAll(IntStream.concat(IntStream.range(1000, 1300), IntStream.range(again, again + 300))
                .mapToObj(TrueLossTest::rtp)
                .toList());

        assertThat(streams.figures("lost", "restarts", "cumulativeLost"))
                .isEqualTo("0 " + (again == 1100 ? 0 : 1) + " " + cumulativeLost);
    }

    @Test
    void anOutageInWhichTheNumbersCouldComeRoundSaysAtLeast() throws IOException {
        IntStream.concat(IntStream.range(0, 100), IntStream.range(70_000, 70_100))
                .forEach(number -> streams.add(number / 100.0, rtp(number)));

        assertThat(streams.figures("lost", "lostAtLeast", "restarts")).isEqualTo(69_900 - 65_536 + " true 0");
    }

    @ParameterizedTest
    @ValueSource(ints = {5004, 5006})
    void parityIsNamedAndIsNoTransportStream(int port) throws IOException {
        List<byte[]> parts = Foreign.cut(Foreign.transportStream(7 * 20), 1316);
        for (int index = 0; index < parts.size(); index++) {
            streams.add(index / 100.0, Foreign.rtp(33, index, 900L * index, 1, parts.get(index)));
            if (index % 3 == 2) {
                byte[] parity =
                        Link.join("%04x 0524 a1000000 00000000 40 01 03 00".formatted(index - 2), parts.get(index));
                streams.capture.add(
                        Foreign.datagram(index / 100.0, "239.1.1.1", port, Foreign.rtp(96, index / 3, 0, 2, parity)));
            }
        }

        assertThat(streams.sniff("--stats", "--json").json())
                .map(row -> row.get("protocol").asText() + " " + row.get("packets") + " " + row.get("lost"))
                .containsExactly("mpeg-ts 20 0", "fec 6 0");
        assertThat(streams.sniff("--type", "fec").out())
                .last()
                .asString()
                .endsWith("parity, SSRC 00000002, seq 5, of a row of 3 from seq 15");
    }

    @Test
    void eachInterfaceHasItsOwnRow() {
        Analyser analyser = DatagramFuzz.analyser();
        for (int number = 0; number < 50; number++) {
            for (String via : number == 20 ? List.of("eth0") : List.of("eth0", "wlan0")) {
                DatagramFuzz.show(
                        analyser,
                        Udp.whole(10_000L * number, via, CaptureBuilder.host(1), CaptureBuilder.GROUP, rtp(number)));
            }
        }

        assertThat(analyser.statisticsAt(0, true, LocalDrops.NONE).streams())
                .map(row -> row.delivery().lost() + " " + row.delivery().duplicates() + " "
                        + row.cells().get(12))
                .containsExactly("0 0 on eth0", "1 0 on wlan0");
    }

    /** The sniffer stalls for 20 s. What its socket held is then read at once, and what followed that is gone. */
    @Test
    void whatThisMachineDroppedIsNeitherLossNorARestart() {
        Analyser analyser = DatagramFuzz.analyser();
        IntStream.concat(IntStream.range(0, 200), IntStream.range(2100, 2200))
                .filter(number -> number != 50)
                .forEach(number -> DatagramFuzz.show(
                        analyser,
                        Foreign.datagram(
                                number < 100 ? number / 100.0 : Math.max(21, number / 100.0),
                                "239.1.1.1",
                                5004,
                                rtp(number))));
        var drops = new LocalDrops(Map.of(new Address(0xEF010101, 5004), 1900L), 0);

        Delivery delivery =
                analyser.statisticsAt(0, true, drops).streams().get(0).delivery();

        assertThat(List.of(delivery.lost(), delivery.missing(), delivery.restarts()))
                .containsExactly(1L, 1901L, 0L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --max-loss 2                     | 0 | of the capture's
        --max-loss 1.99% --stats         | 1 | 239.1.1.1:5004 lost 2 of 100 (2.00%), which is more than 1.99%.
        --max-loss 100 --group 239.9.9.9 | 1 | no stream was heard
        --max-loss 100 --group mdns      | 1 | no stream was heard
        --max-loss 0 --group 239.1.1.2   | 0 | is not numbered, so its loss is not known
        --max-loss 101                   | 2 | a percentage from 0 to 100
        --max-loss NaN                   | 2 | a percentage from 0 to 100
        --max-loss 1 --gui               | 2 | Keep one
        """)
    void theMostThatMayBeLostIsACheckForAScript(String options, int status, String words) throws IOException {
        streams.addAll(IntStream.range(0, 100)
                .mapToObj(number -> number % 40 == 30 ? null : rtp(number))
                .toList());
        streams.capture
                .add(Foreign.datagram(0, "224.0.0.251", 5353, Foreign.MDNS_QUERY))
                .add(Foreign.datagram(0, "239.1.1.2", 5004, new byte[9]));

        Outcome outcome = streams.sniff(options.split(" "));

        assertThat(outcome.status()).isEqualTo(status);
        assertThat(outcome.err()).contains(words);
    }

    private static byte[] rtp(int number) {
        return Foreign.rtp(0, number, 80L * number, 7, new byte[4]);
    }
}
