package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the sniffer shows of other programs' packets. */
class ForeignTrafficTest {
    @TempDir
    Path folder;

    private final CaptureBuilder capture = new CaptureBuilder();

    @Test
    void mdnsIsToldInWordsOnBothFamilies() throws IOException {
        add("224.0.0.251", 5353, Foreign.MDNS_QUERY);
        add("ff02::fb", 5353, Foreign.MDNS_ANSWER);
        add("224.0.0.251", 5353, Arrays.copyOf(Foreign.MDNS_ANSWER, 40));

        Outcome json = sniff("--group", "mdns", "--json");

        assertThat(json.each("type")).containsOnly("foreign");
        assertThat(json.each("protocol")).containsExactly("mdns", "mdns", "");
        assertThat(json.each("from")).contains("[fe80::1]:40000");
        assertThat(json.each("group")).contains("ff02::fb");
        assertThat(json.each("gist").get(0)).isEqualTo("mDNS query _ipp._tcp.local PTR");
        assertThat(json.each("gist").get(1))
                .contains("mDNS answer", "Büro Drucker._ipp._tcp.local SRV vm.local:631", "A 10.77.0.1");
        assertThat(sniff("--group", "mdns").out())
                .as("a line each, and the bytes of the one that is cut")
                .hasSize(3 + 3);
    }

    /** Each has a PTR and an A record. An NSEC that points past the end comes between them, or the last is cut. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    0000 | c00c 002f 8001 00000078 0005 c0f0000140 | 0a000001 | a.local NSEC (malformed), a.local A 10.0.0.1
    0200 | c00c 002f 8001 00000078 0005 c0f0000140 | 0a000001 | a.local NSEC (malformed), a.local A 10.0.0.1
    0000 | c00c 0010 8001 00000078 0002 0178       | 0a00     | a.local TXT x, the rest (malformed)
    """)
    void oneBadRecordOfMdnsSpoilsNoOther(String flags, String middle, String address, String rest) throws IOException {
        String header = "0000 %04x 0000 0002 0000 0001".formatted(0x8400 | Integer.parseInt(flags, 16));
        add(
                "224.0.0.251",
                5353,
                Link.join(
                        header + "0161 056c6f63616c 00 000c 0001 00000078 0002 c00c" + middle
                                + "c00c 0001 8001 00000078 0004" + address,
                        new byte[0]));

        assertThat(sniff("--json").each("gist")).containsExactly("mDNS answer a.local PTR a.local, " + rest);
    }

    @Test
    void ssdpIsToldInWordsWhichCannotCommandATerminal() throws IOException {
        add("239.255.255.250", 1900, Foreign.ssdp("M-SEARCH * HTTP/1.1", "St:ssdp:all"));
        add(
                "239.255.255.250",
                1900,
                Foreign.ssdp(
                        "NOTIFY * HTTP/1.1",
                        "NT: upnp:rootdevice",
                        "NTS: ssdp:alive",
                        "LOCATION: http://tv/\033[2J\u202e"));
        add("239.255.255.250", 1900, Foreign.ssdp("NOTIFY me"));

        assertThat(sniff("--json").each("gist"))
                .containsExactly(
                        "SSDP M-SEARCH for ssdp:all", "SSDP NOTIFY ssdp:alive upnp:rootdevice at http://tv/?[2J?", "");
        assertThat(String.join(" ", sniff("--fields").out()))
                .contains("nts: ssdp:alive")
                .doesNotContainPattern("[\\p{Cc}\\u202e]");
    }

    @Test
    void itIsRtpFromTheThirdPacketAndAllThreeCount() throws IOException {
        for (int sequence : List.of(65_535, 1, 2, 3)) {
            add("239.1.1.1", 5004, Foreign.rtp(8, sequence, 0, 0xCAFE, new byte[160]));
        }

        assertThat(sniff("--json").each("protocol")).containsExactly("", "", "rtp", "rtp");
        assertThat(sniff().out().get(3)).endsWith("RTP type 8 (PCMA), SSRC 0000cafe, seq 3, time 0");
        assertThat(sniff("--stats", "--json").json())
                .extracting(row -> row.get("packets").asInt(), row -> row.get("lost")
                        .asInt())
                .containsExactly(tuple(4, 1));
    }

    @Test
    void randomBytesAndRunsOfOneByteAreNothing() throws IOException {
        var random = new Random(17);
        for (int index = 0; index < 3000; index++) {
            byte[] bytes = new byte[index % 2 == 0 ? 1316 : random.nextInt(1500)];
            random.nextBytes(bytes);
            if (index < 3 * 256) {
                Arrays.fill(bytes, (byte) (index / 3));
            }
            add("239.1.1.1", 5004, bytes);
        }

        assertThat(sniff("--json").each("protocol")).hasSize(3000).containsOnly("");
        assertThat(sniff("--stats", "--json").each("packets")).containsExactly("3000");
    }

    @Test
    void mpegTsIsKnownWithOrWithoutRtp() throws IOException {
        List<byte[]> parts = Foreign.cut(Foreign.transportStream(21), 1316);
        add("239.1.1.1", 1234, parts.get(0));
        IntStream.range(0, 3).forEach(index -> add("239.1.1.2", 5004, Foreign.rtp(33, index, 0, 1, parts.get(index))));

        assertThat(sniff("--json").each("gist"))
                .containsExactly(
                        "MPEG-TS, 7 packets: PID 256 x6, PID 257",
                        "",
                        "",
                        "MPEG-TS in RTP, SSRC 00000001, seq 2, 7 packets: PID 257 x2, PID 256 x5");
        assertThat(sniff("--json", "--type", "rtp").each("protocol")).containsExactly("mpeg-ts");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --json                                               | 239.1.1.1 239.1.1.1 239.1.1.2 ff15::1
            --port 5001                                          | 239.1.1.1
            --group 239.1.1.1                                    | 239.1.1.1 239.1.1.1
            --group 239.1.1.1:5000 --group [FF15:0::1]:5000      | 239.1.1.1 ff15::1
            --group 10.77.0.1@239.1.1.2:5000,10.77.0.2@239.1.1.1 | 239.1.1.2
            --sender FE80:0::1                                   | ff15::1
            """)
    void aCaptureShowsAllItsMulticastUnlessGroupsAreNamed(String options, String groups) throws IOException {
        addFourGroupsAndAUnicast();

        assertThat(String.join(" ", sniff(("--json " + options).split(" ")).each("group")))
                .isEqualTo(groups);
    }

    @Test
    void whatIsWrittenIsReadBackWithItsBytes() throws IOException {
        addFourGroupsAndAUnicast();
        capture.add(Foreign.mldReport(1));
        String copy = folder.resolve("copy.pcap").toString();

        Outcome written = sniff("--write", copy);

        assertThat(Outcome.of("sniff", "--read", copy).out()).hasSize(5).isEqualTo(written.out());
        assertThat(written.out().get(3)).contains("to [ff15::1]:5000").endsWith("68 69  hi");
        assertThat(written.out().get(4)).contains(" mld ").endsWith("v1 report ff15::1");
        assertThat(written.err()).contains("No MLD querier");
    }

    @Test
    void aLongCaptureKeepsItsOrderUpToTheDamage() throws IOException {
        IntStream.range(0, 1000).forEach(size -> add("239.1.1.1", 5000, new byte[size]));
        byte[] damage = new byte[16];
        Arrays.fill(damage, (byte) -1);
        Path file = Files.write(Path.of(capture.saveIn(folder)), damage, StandardOpenOption.APPEND);

        Outcome outcome = Outcome.of("sniff", "--json", "--read", file.toString());

        assertThat(outcome.each("bytes"))
                .isEqualTo(IntStream.range(0, 1000).mapToObj(String::valueOf).toList());
        assertThat(outcome.err()).contains("is damaged");
    }

    @Test
    void whenEverythingIsHiddenItSaysWhatTheFileHolds() throws IOException {
        addFourGroupsAndAUnicast();
        capture.say(2, 1, CaptureBuilder.join("Ann"));

        assertThat(sniff("--group", "mdns").err())
                .contains(
                        "5 multicast datagrams, to 239.1.1.1:5000 (1)", "[ff15::1]:5000 (1)", "1 datagram by unicast");
        assertThat(sniff("--type", "ball").err()).contains("--type there is foreign (4), join (1)", "Ann (1)");
        assertThat(sniff().err()).doesNotContain("hide");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sniff --read - --duration 0.1", "replay - --text --duration 0.1"})
    @Timeout(60)
    void theDurationEndsAWaitForAHeader(String line) throws IOException {
        InputStream real = System.in;
        try (var silent = new PipedOutputStream()) {
            System.setIn(new PipedInputStream(silent));

            assertThat(Outcome.of(line.split(" ")).status()).isZero();
        } finally {
            System.setIn(real);
        }
    }

    private void addFourGroupsAndAUnicast() {
        byte[] hi = {'h', 'i'};
        add("239.1.1.1", 5000, hi);
        add("239.1.1.1", 5001, hi);
        add("239.1.1.2", 5000, hi);
        add("ff15::1", 5000, hi);
        add("10.77.0.2", 53, hi);
    }

    private void add(String group, int port, byte[] payload) {
        capture.add(Foreign.datagram(capture.packets().size() / 100.0, group, port, payload));
    }

    private Outcome sniff(String... options) throws IOException {
        return capture.sniff(folder, options);
    }
}
