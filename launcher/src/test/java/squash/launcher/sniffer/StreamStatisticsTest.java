package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.net.sniffer.capture.CapturedPacket;

class StreamStatisticsTest {
    private static final String GROUP = "239.1.1.1";
    private static final String REPORT = "16000000ef010101";
    private static final String QUERY = "1164000000000000";

    @TempDir
    Path folder;

    private final CaptureBuilder capture = new CaptureBuilder();

    @Test
    void rtpHasItsRateLossReorderingAndDuplicates() throws IOException {
        var numbers = new ArrayList<>(IntStream.range(65_500, 65_601).boxed().toList());
        numbers.removeAll(List.of(65_510, 65_535, 65_536));
        Collections.swap(numbers, 50, 51);
        numbers.add(70, numbers.get(69));
        numbers.forEach(
                number -> add((number - 65_500) * 0.02, Foreign.rtp(0, number, 160L * number, 7, new byte[160])));

        JsonNode row = row();

        assertThat(numbersOf(row, "packets", "lost", "cumulativeLost", "duplicates", "reordered"))
                .containsExactly(99, 3, 2, 1, 1);
        assertThat(row.get("bitsPerSecond").asDouble()).isCloseTo(49 * 172 * 8, within(1.0));
        assertThat(row.get("jitterMs").asDouble()).isZero();
        assertThat(capture.sniff(folder, "--stats").out().get(2))
                .matches("rtp 00000007 +239.1.1.1:5004 .* 99 .* 67.4 kbit/s +3 +3.0% +1 +1 .* s");
    }

    /** Every other packet is 4 ms late, so each changes the time in transit by 4 ms. */
    @ParameterizedTest
    @CsvSource({"0, 160", "96, 1800", "97, 960", "98, 882", "99, 1920", "99, 1764", "99, 3840", "99, 540000"})
    void jitterIsMeasuredAtTheStreamsOwnClockRate(int type, int ticks) throws IOException {
        for (int number = 0; number < 300; number++) {
            add(
                    number * 0.02 + number % 2 * 0.004,
                    Foreign.rtp(type, number, 0xFFFF_F000L + (long) ticks * number, 7, new byte[9]));
        }

        assertThat(row().get("jitterMs").asDouble()).isCloseTo(4, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"1316, 14", "1472, 18", "188, 2"})
    void mpegTsCountsTheTransportPacketsThatItsCountersMiss(int size, int lost) throws IOException {
        List<byte[]> datagrams = Foreign.cut(Foreign.transportStream(700), size);
        datagrams.remove(40);
        datagrams.remove(20);
        datagrams.forEach(bytes -> add(capture.packets().size() * 0.007, bytes));

        assertThat(numbersOf(row(), "packets", "lost", "reordered")).containsExactly(datagrams.size(), lost, 0);
    }

    @Test
    void aLateOrRepeatedDatagramOfMpegTsIsNoLoss() throws IOException {
        List<byte[]> datagrams = Foreign.cut(Foreign.transportStream(700), 1316);
        Collections.swap(datagrams, 20, 21);
        datagrams.add(43, datagrams.remove(40));
        datagrams.add(60, datagrams.get(59));
        datagrams.forEach(bytes -> add(capture.packets().size() * 0.007, bytes));

        assertThat(numbersOf(row(), "lost", "reordered", "duplicates", "continuityErrors"))
                .containsExactly(0, 2, 1, 0);
    }

    @Test
    void mpegTsHasJitterFromItsClock() throws IOException {
        Foreign.cut(Foreign.transportStream(2000), 1880)
                .forEach(bytes ->
                        add(capture.packets().size() * 0.01 + capture.packets().size() % 2 * 0.003, bytes));

        assertThat(row().get("jitterMs").asDouble()).isCloseTo(3, within(0.01));
    }

    @Test
    void eachRunOfAProbeIsAStreamAndOneThatIsCompleteHasNotStopped() throws IOException {
        IntStream.rangeClosed(1, 50)
                .filter(number -> number % 10 != 5)
                .forEach(number -> add(number / 10.0, Foreign.probe(1, number, 50, 100_000L * number)));
        IntStream.rangeClosed(1, 5)
                .forEach(number -> add(20 + number / 10.0, Foreign.probe(2, number, 0, 100_000L * number)));

        assertThat(capture.sniff(folder, "--stats", "--json").json())
                .extracting(row -> numbersOf(row, "packets", "lost", "lossPercent"), row -> row.get("stops")
                        .size())
                .containsExactly(tuple(List.of(45, 5, 10), 0), tuple(List.of(5, 0, 0), 0));
    }

    @ParameterizedTest(name = "joined at {0}, queried at {1}, flowing from {2} to {3}: {4}")
    @CsvSource({
        "0, , 100, 260, no-querier",
        ", , 0, 260, firewall-or-no-querier",
        "50, , 0, 310, no-querier",
        "0, , 0, 100, ''",
        "100, , 0, 260, ''",
        "0, 130, 0, 260, queries-unanswered",
        ", 130, 0, 260, ''",
        "0, 299, 0, 260, no-querier"
    })
    void aStopIsToldAndBlamedOnASwitchOnlyWhereThatFits(Integer joined, Integer queried, int from, int to, String cause)
            throws IOException {
        IntStream.concat(IntStream.rangeClosed(2 * from, 2 * to), IntStream.range(2 * to + 80, 2 * to + 90))
                .forEach(number -> add(number / 2.0, Foreign.rtp(0, number, 4000L * number, 7, new byte[9])));
        Optional.ofNullable(joined).ifPresent(second -> capture.add(Foreign.igmp(second, REPORT)));
        Optional.ofNullable(queried).ifPresent(second -> capture.add(Foreign.igmp(second, QUERY)));
        capture.packets().sort(Comparator.comparing(CapturedPacket::micros));

        String text = String.join("\n", capture.sniff(folder, "--stats").out());

        assertThat(text).contains("1 stop").containsPattern("stopped at \\S+ for 40.0 s");
        assertThat(text.contains("260 s after the join, which fits a snooping switch with no querier"))
                .isEqualTo(cause.equals("no-querier"));
        assertThat(text.contains("firewall")).isEqualTo(cause.matches("firewall.*|queries.*"));
        assertThat(row().at("/stops/0/cause").asText()).isEqualTo(cause);
        assertThat(row().at("/stops/0/time").asLong()).isEqualTo(CaptureBuilder.START_MICROS / 1_000_000 + to);
    }

    @Test
    void anUndecodedStreamThatNeverComesBackIsSilentUntilTheCaptureEnds() throws IOException {
        IntStream.rangeClosed(0, 520).forEach(number -> add(number / 2.0, new byte[20]));
        capture.add(Foreign.datagram(290, "10.77.0.2", 53, new byte[20]));

        assertThat(row().at("/notes/0").asText()).contains("has been silent for 30.0 s", "no querier");
    }

    private static List<Integer> numbersOf(JsonNode row, String... fields) {
        return Stream.of(fields).map(field -> row.get(field).asInt()).toList();
    }

    private void add(double seconds, byte[] payload) {
        capture.add(Foreign.datagram(seconds, GROUP, 5004, payload));
    }

    private JsonNode row() throws IOException {
        List<JsonNode> rows = capture.sniff(folder, "--stats", "--json").json();
        assertThat(rows).hasSize(1);
        return rows.get(0);
    }
}
