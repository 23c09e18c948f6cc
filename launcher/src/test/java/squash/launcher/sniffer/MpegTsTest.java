package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a transport stream's counters and tables say, where they are easily misread. */
class MpegTsTest {
    private final TsBuilder stream = new TsBuilder();

    private Streams streams;

    @BeforeEach
    void start(@TempDir Path folder) {
        streams = new Streams(folder);
    }

    @ParameterizedTest(name = "{0} datagrams of 5 and 2 of padding: {1} lost")
    @CsvSource({"3, 15", "4, 4", "16, 0"})
    void aCounterThatComesRoundTellsWhatItCanAndSaysAtLeast(int burst, int lost) throws IOException {
        List<byte[]> datagrams = datagrams(
                60,
                index -> List.of(
                        stream.packet(256),
                        stream.packet(256),
                        stream.packet(256),
                        stream.packet(256),
                        stream.packet(256),
                        TsBuilder.packet(0x1FFF, 0, ""),
                        TsBuilder.packet(0x1FFF, 0, "")));
        Collections.fill(datagrams.subList(20, 20 + burst), null);
        streams.addAll(datagrams);

        assertThat(streams.figures("lost", "lostAtLeast")).isEqualTo(lost + " true");
        assertThat(streams.text()).contains("at least " + lost + " lost");
    }

    @ParameterizedTest(name = "a table of {0} packets")
    @ValueSource(ints = {1, 2})
    void aTableWhoseCounterNeverMovesIsNotedAndIsNoLoss(int packets) throws IOException {
        List<byte[]> table = stream.table(0x12, 0x4E, 1, "00".repeat(100 * packets));
        streams.addAll(datagrams(20, index -> Stream.concat(table.stream(), Stream.of(stream.packet(256)))
                .toList()));

        assertThat(streams.figures("lost", "stuckPids")).isEqualTo("0 [18]");
        assertThat(streams.text()).contains("a stuck counter", "never moves, on PID 18");
    }

    /** The damage may be to the header itself. */
    @ParameterizedTest
    @CsvSource({"1, 128, 0", "1, 159, 0", "0, 1, 3"})
    void aPacketThatCameDamagedIsNotLost(int at, int flippedBits, int syncByteErrors) throws IOException {
        List<byte[]> datagrams = sevens(30);
        List.of(5, 10, 15).forEach(index -> datagrams.get(index)[2 * 188 + at] ^= (byte) flippedBits);
        streams.addAll(datagrams);

        assertThat(streams.figures("lost", "damaged", "continuityErrors")).isEqualTo("0 3 0");
        assertThat(streams.row().at("/priorityErrors/syncByte").asInt()).isEqualTo(syncByteErrors);
    }

    @Test
    void aDatagramWithNoSyncAtAllIsASyncLossAndNoLoss() throws IOException {
        List<byte[]> datagrams = sevens(30);
        datagrams.set(10, new byte[1316]);
        streams.addAll(datagrams);

        assertThat(streams.figures("lost", "lostAtLeast")).isEqualTo("0 true");
        assertThat(streams.text()).contains("1 sync loss error");
    }

    @ParameterizedTest
    @CsvSource({"true, 1, 0", "false, 30, 1"})
    void aStepOfTheClockIsNoJitter(boolean announced, double step, int restarts) throws IOException {
        streams.addAll(datagrams(
                30,
                index ->
                        List.of(stream.clock(256, index / 100.0 + (index < 25 ? 0 : step), announced && index == 25))));

        assertThat(streams.figures("jitterMs", "restarts", "lost")).isEqualTo("0 " + restarts + " 0");
    }

    /** Every sixteenth datagram of such a stream is the same. */
    @ParameterizedTest
    @ValueSource(ints = {16, 40})
    void payloadsThatNeverChangeAreNoCopiesAndHideNoLoss(int missing) throws IOException {
        List<byte[]> datagrams = datagrams(100, index -> IntStream.range(7 * index, 7 * index + 7)
                .mapToObj(counter -> TsBuilder.packet(256, counter, "00"))
                .toList());
        datagrams.set(missing, null);
        streams.addAll(datagrams);
        streams.add(0.705, datagrams.get(67));

        assertThat(streams.figures("lost", "duplicates")).isEqualTo("7 1");
    }

    @Test
    void wherePacketsStraddleDatagramsCopiesAndLateOnesAreNoLoss() throws IOException {
        List<byte[]> datagrams = Foreign.cut(Foreign.transportStream(800), 1472);
        Collections.swap(datagrams, 20, 21);
        datagrams.add(50, datagrams.get(45));
        streams.addAll(datagrams.subList(1, datagrams.size()));

        assertThat(streams.figures("lost", "duplicates", "reordered")).isEqualTo("0 1 1");
    }

    @Test
    void aRowNamesItsProgrammesAndTheirCodecs() throws IOException {
        streams.addAll(datagrams(3, index -> tables()));

        assertThat(streams.text()).contains("Télé (H.264, AC-3, subtitles), Мир (H.265, AAC), ?[2J");
        assertThat(streams.row().at("/programmes/1"))
                .hasToString("{\"number\":2,\"name\":\"Мир\",\"provider\":\"TV\",\"codecs\":[\"H.265\",\"AAC\"]}");
    }

    /** The third programme's PMT never comes, the PAT stays away twice, and one part of the first falls silent. */
    @Test
    void tablesAndPartsThatStayAwayAreFirstPriorityErrors() throws IOException {
        streams.addAll(datagrams(700, index -> {
            var packets = new ArrayList<byte[]>();
            if (index % 10 == 0) {
                packets.addAll(index / 100 == 1 || index / 100 == 3 ? List.of() : pat());
                packets.addAll(pmts());
            }
            Stream.of(256, 512, 513, index < 50 ? 257 : 256).map(stream::packet).forEach(packets::add);
            return packets;
        }));

        assertThat(streams.row().get("priorityErrors"))
                .hasToString("{\"syncLoss\":0,\"syncByte\":0,\"pat\":2,\"continuity\":0,\"pmt\":1,\"pid\":1}");
        assertThat(streams.text()).contains("2 PAT errors, 1 PMT error, 1 PID error");
    }

    @Test
    void aTableWithAWrongChecksumIsNotBelieved() throws IOException {
        List<byte[]> datagrams = datagrams(3, index -> tables());
        datagrams.forEach(datagram -> datagram[14] ^= 1);
        streams.addAll(datagrams);

        assertThat(streams.figures("programmes")).isEqualTo("[]");
    }

    /** No fuzzer guesses a checksum, so these have the right one. */
    @Test
    void tablesWithAnyBytesInThemAreHarmless() throws IOException {
        var random = new Random(26);
        List<String> bodies =
                List.of("0001 ff" + TsBuilder.service(1, "10 0005 c265"), "e100 f000 06 e101 f006 05044f707573");
        streams.addAll(datagrams(3000, index -> {
            byte[] body = Link.join(bodies.get(index % 2), new byte[0]);
            body[random.nextInt(body.length)] = (byte) random.nextInt(random.nextBoolean() ? 24 : 256);
            String hex = HexFormat.of().formatHex(body);
            return List.of(
                    pat().get(0),
                    (index % 2 == 0 ? stream.table(0x11, 0x42, 1, hex) : stream.table(0x1000, 2, 1, hex)).get(0));
        }));

        assertThat(streams.figures("packets", "lost")).isEqualTo("3000 0");
        assertThat(streams.row().get("programmes")).hasSize(3);
    }

    private List<byte[]> tables() {
        String services = "0001 ff" + TsBuilder.service(1, "54 c265 6c c265") + TsBuilder.service(2, "01 bcd8e0")
                + TsBuilder.service(3, "15 1b5b324a") + TsBuilder.service(9, "41".repeat(200));
        return Stream.of(pat(), pmts(), stream.table(0x11, 0x42, 1, services))
                .flatMap(List::stream)
                .toList();
    }

    private List<byte[]> pat() {
        return stream.table(0, 0, 1, "0000 e010 0001 f000 0002 f001 0003 f002");
    }

    private List<byte[]> pmts() {
        return List.of(
                stream.table(0x1000, 2, 1, "e100 f000 1b e100 f000 06 e101 f003 6a0100 06 e102 f002 5900")
                        .get(0),
                stream.table(0x1001, 2, 2, "e200 f000 24 e200 f000 0f e201 f000")
                        .get(0));
    }

    private List<byte[]> sevens(int count) {
        return datagrams(
                count,
                index -> Stream.generate(() -> stream.packet(256)).limit(7).toList());
    }

    private static List<byte[]> datagrams(int count, IntFunction<List<byte[]>> packets) {
        return new ArrayList<>(IntStream.range(0, count)
                .mapToObj(packets)
                .map(TsBuilder::datagram)
                .toList());
    }
}
