package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.launcher.gui.model.Keyring;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.Udp;
import squash.net.wire.Codec;
import squash.net.wire.Envelope;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.Keys;
import squash.net.wire.message.Leave;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.rules.Setup;

/** Captures with forgeries in them, and captures of private courts. */
class SignedCaptureTest {
    private static final Setup SHORT = Setup.match(2, 1, Setup.Bounce.PRO);
    private static final List<CapturedPacket> OPEN =
            new Game("Hall", SHORT, 1, 0).run(20).capture.packets();
    private static final CaptureBuilder PRIVATE = new Game("Den", SHORT, 1, 0, "sesame").run(20).capture;
    private static final int FORGER = 9;

    @TempDir
    Path folder;

    /** After every tenth datagram its sender says goodbye: by its signature, by the forger's, or in version 2. */
    private static CaptureBuilder forged(List<CapturedPacket> real) {
        var capture = new CaptureBuilder();
        for (int index = 0; index < real.size(); index++) {
            var udp = (Udp) real.get(index);
            capture.add(udp);
            Envelope envelope = Codec.envelopeOf(udp.payload());
            if (index % 10 == 9 && index > 100 && envelope != null) {
                Header was = envelope.header();
                var header = new Header(was.court(), was.sender(), was.sequence() + 1, was.time(), false, false);
                byte[] bytes = new Codec()
                        .encode(
                                new Packet(header, new Leave(Id.NOBODY)),
                                CaptureBuilder.keyOf(FORGER),
                                index % 30 == 9,
                                null);
                bytes[Header.VERSION_AT] = (byte) (index % 30 == 19 ? 2 : Codec.VERSION);
                capture.add(
                        Udp.whole(udp.micros(), "", CaptureBuilder.host(FORGER), udp.to(), Codec.withChecksum(bytes)));
            }
        }
        return capture;
    }

    private Outcome run(CaptureBuilder capture, String command, String... options) throws IOException {
        return Outcome.of(Stream.concat(Stream.of(command, capture.saveIn(folder)), Stream.of(options))
                .toArray(String[]::new));
    }

    @Test
    void replayAndReportIgnoreForgeriesAlsoFromTheMiddleOfAGame() throws IOException {
        for (List<CapturedPacket> real : List.of(OPEN, OPEN.subList(OPEN.size() / 5, OPEN.size()))) {
            Outcome replay = run(CaptureBuilder.of(real), "replay", "--json");
            Outcome report = run(CaptureBuilder.of(real), "report", "--json");

            assertThat(replay.each("event")).contains("strike", "call");
            assertThat(run(forged(real), "replay", "--json").out()).isEqualTo(replay.out());
            assertThat(run(forged(real), "report", "--json").out()).isNotEmpty().isEqualTo(report.out());
        }
    }

    @Test
    void sniffMarksEachForgeryAndNothingElseWhenAsked() throws IOException {
        CaptureBuilder capture = forged(OPEN.subList(OPEN.size() / 2, OPEN.size()));

        List<JsonNode> packets = capture.sniff(folder, "--json", "--verify").json();

        assertThat(packets)
                .filteredOn(packet -> packet.has("forged"))
                .hasSize(capture.packets().size() - (OPEN.size() + 1) / 2)
                .allMatch(packet -> packet.get("from").asText().startsWith("10.77.0." + FORGER));
        assertThat(packets.subList(100, packets.size()))
                .allMatch(
                        packet -> packet.has("forged") || packet.get("verified").asBoolean());
        assertThat(capture.sniff(folder, "--verify", "--type", "leave").out())
                .isNotEmpty()
                .allMatch(line -> line.contains("[forged]"));
        assertThat(capture.sniff(folder, "--json").json())
                .noneMatch(packet -> packet.has("forged") || packet.has("verified"));
    }

    @Test
    void aForgersOwnCourtCannotGiveItTheVoicesOfAnother() throws IOException {
        var last = (Udp) OPEN.get(OPEN.size() / 2);
        Map<Id, Fingerprint> claimed = OPEN.stream()
                .flatMap(packet -> Stream.ofNullable(Codec.envelopeOf(((Udp) packet).payload())))
                .map(envelope -> envelope.header().sender())
                .distinct()
                .collect(Collectors.toMap(
                        voice -> voice, voice -> CaptureBuilder.keyOf(FORGER).fingerprint()));
        var header = new Header(new Id(FORGER), new Id(FORGER), 1, CourtTime.ZERO, false, false);
        byte[] claim = new Codec()
                .encode(
                        new Packet(header, new Keys(claimed, List.of(), null)),
                        CaptureBuilder.keyOf(FORGER),
                        /* showsKey= */ true,
                        null);
        var packets = new ArrayList<>(OPEN);
        packets.add(OPEN.size() / 2 + 1, Udp.whole(last.micros(), "", CaptureBuilder.host(FORGER), last.to(), claim));

        assertThat(CaptureBuilder.of(packets)
                        .sniff(folder, "--json", "--verify")
                        .json())
                .hasSameSizeAs(packets)
                .noneMatch(packet -> packet.has("forged"));
    }

    @Test
    void withoutThePassphraseEachCommandSaysThatItIsNeededAndShowsNoPlayer() throws IOException {
        assertThat(List.of(run(PRIVATE, "replay", "--text"), run(PRIVATE, "report")))
                .allSatisfy(outcome -> {
                    assertThat(outcome.status()).isOne();
                    assertThat(outcome.err()).contains("passphrase is needed", "--passphrase");
                });
        assertThat(run(PRIVATE, "report", "--passphrase=barley").err()).contains("holds no game with this passphrase");

        Outcome sniffed = PRIVATE.sniff(folder, "--fields");
        assertThat(sniffed.err()).contains("\"Den\" is private", "--passphrase");
        assertThat(sniffed.out())
                .anyMatch(line -> line.contains("[private] encrypted, 2 players"))
                .noneMatch(line -> line.matches(".*\\b(ann|bob)\\b.*"));
    }

    @Test
    void withItTheyShowThePlayersAndThePlay() throws IOException {
        var later = CaptureBuilder.of(
                PRIVATE.packets().subList(100, PRIVATE.packets().size()));

        assertThat(run(PRIVATE, "report", "--passphrase=sesame").out()).anyMatch(line -> line.matches(".*ann.*bob.*"));
        assertThat(run(later, "replay", "--json", "--passphrase=sesame").each("name"))
                .contains("ann", "bob");
        assertThat(PRIVATE.sniff(folder, "--json", "--verify", "--type=player", "--passphrase=sesame")
                        .json())
                .isNotEmpty()
                .allMatch(packet -> packet.get("verified").asBoolean()
                        && packet.get("name").asText().matches("ann|bob"));
    }

    @Test
    void theLauncherKnowsWhichRecordingNeedsAPassphraseAndTriesItThere() throws IOException {
        var keyring = new Keyring();

        assertThat(keyring.privateCourtOf(Path.of(CaptureBuilder.of(OPEN).saveIn(folder))))
                .isEmpty();
        assertThat(keyring.privateCourtOf(Path.of(PRIVATE.saveIn(folder))))
                .hasValueSatisfying(
                        court -> assertThat(keyring.opens(court, "sesame")).isTrue());
    }
}
