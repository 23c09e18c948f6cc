package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.launcher.Commands;
import squash.launcher.console.Credentials;
import squash.launcher.console.Terminal;
import squash.net.sniffer.capture.MembershipMessage;
import squash.net.wire.Header;
import squash.net.wire.message.Address;
import squash.net.wire.message.Announce;
import squash.net.wire.message.Leave;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.rules.Setup;

class SniffCommandTest {
    private static final Address MDNS = new Address(0xE00000FB, 5353);
    private static final Announce CENTRE = new Announce(
            "Centre Court", 3, Setup.match(11, 2, Setup.Bounce.LIVELY), List.of(), List.of(), Id.NOBODY, 0, 0, null);

    @TempDir
    Path folder;

    private final CaptureBuilder capture = new CaptureBuilder()
            .say(1, 1, CENTRE)
            .say(2, 1, CaptureBuilder.join("Ann"))
            .say(3, 1, CaptureBuilder.join("山田"))
            .say(2, 2, new Leave(Id.NOBODY));

    @Test
    void printsOneAlignedLineForEachPacket() throws IOException {
        Outcome outcome = sniff();

        assertThat(outcome.out().stream().map(line -> line.substring(13, 91)))
                .containsExactly(
                        "10.77.0.1:40000       Centre Court terrain              announce       1   157",
                        "10.77.0.2:40000       Centre Court Ann                  join           1   131",
                        "10.77.0.3:40000       Centre Court 山田                 join           1   134  ",
                        "10.77.0.2:40000       Centre Court Ann                  leave          2   129");
        assertThat(outcome.out().get(0)).endsWith("match on 239.255.77.19, no players");
        assertThat(outcome.err()).contains("4 packets of the capture's 4: 1 announce, 2 join, 1 leave.");
    }

    @Test
    void jsonHasTheEnvelopeAndTheMessagesOwnFields() throws IOException {
        List<JsonNode> lines = sniff("--json").json();

        assertThat(lines.get(1)).isEqualTo(Outcome.parse("""
                {"time": 1700000000.01, "from": "10.77.0.2:40000", "group": "239.255.77.19", "port": 9000, "ttl": 1,
                 "bytes": 131, "type": "join", "court": "c0c0c0c0", "sender": "00000002", "seq": 1, "t": 0.01,
                 "sealed": false, "wantsCopies": false,
                 "part": "person", "name": "Ann", "colour": null, "racketCm": 68}"""));
        assertThat(lines.get(0).get("group").asText()).isEqualTo("239.255.77.19");
        assertThat(lines.get(0).get("announceGroup").asInt()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --type=JOIN, leave     | join join leave
            --sender= ann          | join leave
            --sender=terrain       | announce
            --sender=10.77.0.3     | join
            --court=centre court   | announce join join leave
            --court=c0c0           | announce join join leave
            --court=another        | ''
            --count=2              | announce join
            --port=9010            | ''
            """)
    void filters(String option, String types) throws IOException {
        assertThat(String.join(" ", sniff("--json", option).each("type"))).isEqualTo(types);
    }

    @Test
    void aMalformedPacketHasItsReasonAndOffsetAndNoControlCharacterGetsThrough() throws IOException {
        capture.bytes(
                        4,
                        CaptureBuilder.GROUP,
                        Arrays.copyOf(capture.packets().get(1).payload(), 10))
                .bytes(4, CaptureBuilder.GROUP, "\033]0;owned\007\n\u009b2J".getBytes(StandardCharsets.UTF_8))
                .bytes(4, CaptureBuilder.GROUP, new byte[] {(byte) 0xF5, 'S', 'Q', 9, 1})
                .say(5, 1, CaptureBuilder.join("\033[2J\u202e"));

        assertThat(String.join(" ", sniff("--hex", "--fields").out()))
                .contains("at offset 10: cut short", ".]0;owned....2J", "1b 5d 30", "protocol version 9")
                .doesNotContainPattern("[\\p{Cc}\\u202e]");
        assertThat(sniff("--json").each("type")).containsSequence("malformed", "foreign", "foreign");
    }

    @Test
    void anotherGroupHasOneLineAndWhenItIsNamedHexAndText() throws IOException {
        capture.bytes(4, MDNS, "printer.local".getBytes(StandardCharsets.US_ASCII));

        assertThat(sniff().out()).hasSize(5);
        assertThat(sniff("--group", "224.0.0.251", "--port", "5353").out())
                .hasSize(2)
                .last()
                .asString()
                .contains("70 72 69 6e", "printer.local");
    }

    @Test
    void listsIgmpAndNotesThatNobodyQueries() throws IOException {
        capture.add(new MembershipMessage(
                CaptureBuilder.START_MICROS + 200_000_000,
                "",
                CaptureBuilder.host(2),
                CaptureBuilder.GROUP,
                HexFormat.of().parseHex("17000000efff4d13")));

        Outcome outcome = sniff("--type", "igmp");

        assertThat(outcome.out()).singleElement().asString().endsWith("v2 leave 239.255.77.19");
        assertThat(outcome.err()).contains("No IGMP querier was heard in 200 s");
    }

    @Test
    void saysOnceThatUnicastCopiesAreInUseAndMarksThem() throws IOException {
        for (int sequence = 3; sequence < 6; sequence++) {
            capture.say(
                    new Header(CaptureBuilder.COURT, new Id(2), sequence, CourtTime.ZERO, false, true),
                    CaptureBuilder.join("Ann"),
                    CaptureBuilder.GROUP,
                    null);
        }
        capture.say(CaptureBuilder.header(3, 2), CaptureBuilder.join("山田"), CaptureBuilder.host(2), null);

        Outcome outcome = sniff();

        assertThat(outcome.err()).containsOnlyOnce("unicast copies are in use: Ann asks for them");
        assertThat(outcome.out().get(6)).contains("[wants copies]");
        assertThat(outcome.out().get(7)).contains("[to 10.77.0.2:40000]");
        assertThat(sniff("--stats", "--json").each("wantsCopies")).containsExactly("false", "true", "false");
    }

    @Test
    void withThePassphraseItTellsForgeriesOnAPrivateCourt() throws IOException {
        var sealed = new Header(CaptureBuilder.COURT, new Id(6), 1, CourtTime.ZERO, true, false);
        capture.say(
                        sealed,
                        CaptureBuilder.join("friend"),
                        CaptureBuilder.GROUP,
                        Credentials.passphrase("right").forANewCourt())
                .say(
                        sealed,
                        CaptureBuilder.join("foe"),
                        CaptureBuilder.GROUP,
                        Credentials.passphrase("wrong").forANewCourt());

        assertThat(sniff("--json", "--passphrase", "right").each("forged")).endsWith("", "true");
    }

    @Test
    void statisticsCountWhatAFilterHides() throws IOException {
        IntStream.rangeClosed(3, 101)
                .filter(sequence -> sequence % 5 != 0)
                .forEach(sequence -> capture.say(2, sequence, CaptureBuilder.join("Ann")));
        capture.say(2, 101, CaptureBuilder.join("Ann")).say(2, 100, CaptureBuilder.join("Ann"));

        assertThat(sniff("--stats", "--sender", "ann", "--type", "leave").out())
                .hasSize(3)
                .last()
                .asString()
                .matches("Ann +Centre Court +10.77.0.2:40000 +83 .* 18.8% +1 +1 .*");
    }

    @Test
    void writesWhatPassesTheFilter() throws IOException {
        String copy = folder.resolve("joins.pcap").toString();

        Outcome written = sniff("--json", "--type", "join", "--write", copy);

        assertThat(Outcome.of("sniff", "--json", "--read", copy).out())
                .hasSize(2)
                .isEqualTo(written.out());
    }

    @Test
    void aRecordingIsReplacedOnlyByForce() throws IOException {
        Path old = Files.writeString(folder.resolve("final.pcap"), "the final");

        Outcome refused = sniff("--write", old.toString());

        assertThat(refused.status()).isOne();
        assertThat(refused.err()).contains("final.pcap", "--force");
        assertThat(old).hasContent("the final");
        assertThat(sniff("--write", old.toString(), "--force").status()).isZero();
        assertThat(Outcome.of("sniff", "--read", old.toString()).out()).isNotEmpty();
    }

    @Test
    void neverWritesOverItsInputOrEmptiesAFileForNothing() throws IOException {
        String file = capture.saveIn(folder);

        assertThat(Outcome.of("sniff", "--read", file, "--write", file.replace("/a capture", "/./a capture"))
                        .status())
                .isEqualTo(2);
        assertThat(Outcome.of("sniff", "--read", file + ".typo", "--write", file)
                        .status())
                .isEqualTo(1);
        assertThat(Path.of(file)).hasBinaryContent(capture.pcap());
    }

    @Test
    void aFileCutShortGivesWhatItHasAndADamagedOneFailsAfterThat() throws IOException {
        byte[] whole = capture.pcap();
        byte[] damaged = Arrays.copyOf(whole, whole.length + 16);
        Arrays.fill(damaged, whole.length, damaged.length, (byte) -1);

        Outcome cut = read(Arrays.copyOf(whole, whole.length - 5));
        Outcome broken = read(damaged);

        assertThat(List.of(
                        cut.status(),
                        cut.out().size(),
                        broken.status(),
                        broken.out().size()))
                .containsExactly(0, 3, 1, 4);
        assertThat(cut.err()).contains("cut short");
        assertThat(broken.err()).contains("is damaged");
        assertThat(read("hello".getBytes(StandardCharsets.US_ASCII)).err())
                .hasLineCount(1)
                .contains("is not a capture");
    }

    @Test
    void endsQuietlyWhenItsReaderGoes() throws IOException {
        var err = new ByteArrayOutputStream();
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();

        assertThat(Commands.run(
                        List.of("sniff", "--json", "--read", capture.saveIn(folder)), new Terminal(closed, err)))
                .isZero();
        assertThat(err.size()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "sniff --type bal, no type \"bal\"",
        "sniff --count 0, --count must be",
        "sniff --group 10.0.0.1, --group takes an IPv4 multicast address",
        "sniff --group 224.0.0.256, --group takes",
        "sniff --write - --json, --write - takes standard output",
        "sniff --gui --json, Keep one",
        "probe, probe needs a group",
        "probe --group 10.77.0.2:5000, --group takes",
        "probe --group 255.255.255.255, --group takes",
        "probe --group 239.1.1.1 --rate 10001, --rate must be a whole number from 1 to 10000",
        "probe --group 239.1.1.1 --group 239.1.1.2 --rate 5001, more than 10000",
        "probe --group 239.1.1.1 --size 27, --size must be",
        "doctor --ttl 0, --ttl must be",
        "doctor 239.1.1.1, is not the address of one machine"
    })
    void aWrongCommandLineIsToldInOneLine(String line, String words) {
        Outcome outcome = Outcome.of(line.split(" "));

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).hasLineCount(1).contains(words);
    }

    private Outcome sniff(String... options) throws IOException {
        return capture.sniff(folder, options);
    }

    private Outcome read(byte[] file) throws IOException {
        return Outcome.of(
                "sniff", "--read", Files.write(folder.resolve("file"), file).toString());
    }
}
