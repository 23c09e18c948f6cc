package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.launcher.console.Reporter;
import squash.launcher.console.Terminal;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.Udp;
import squash.sim.court.Size;
import squash.sim.rules.Setup;

class ReplayCommandTest {
    private static final Game MATCH = Game.match().run(60);
    private static final Game ARCADE = new Game("Arcade", Setup.arcade(4, Size.REGULATION), 2, 5).run(30);

    @TempDir
    Path folder;

    @Test
    void givesTheFinalEventsThatAPlayerPrinted() throws IOException {
        for (Game game : List.of(MATCH, ARCADE)) {
            assertThat(finals(replay(game.capture, "--json").out()))
                    .hasSizeGreaterThan(50)
                    .isEqualTo(printedBy(game));
        }
        assertThat(String.join("\n", replay(MATCH.capture, "--text").out())).contains("ann", "bob", "Centre Court");
    }

    @Test
    void doublesIsReplayedAndSniffedWithItsSides() throws IOException {
        Game game = new Game("Wide Court", Setup.doubles(11, 2, Setup.Bounce.PRO), 1, 0).run(60);

        Outcome outcome = replay(game.capture, "--json");

        assertThat(finals(outcome.out())).isEqualTo(printedBy(game));
        assertThat(outcome.json())
                .filteredOn(line -> line.has("why") && line.has("score"))
                .isNotEmpty()
                .allSatisfy(call -> assertThat(call.get("sides")).hasSize(2).allSatisfy(side -> assertThat(
                                call.get("score").get(side.get(0).asText()))
                        .isNotNull()
                        .isEqualTo(call.get("score").get(side.get(1).asText()))));
        assertThat(replay(game.capture, "--text").out())
                .anyMatch(line -> line.matches(".*Point to [\\w ]+ and [\\w ]+\\..*"));
        assertThat(Outcome.of("sniff", "--read", game.capture.saveIn(folder), "--type", "court")
                        .out())
                .anyMatch(line -> line.matches(".* play, rally \\d+, .+ & .+ \\d+, .+ & .+ \\d+, roster 5.*"));
    }

    @Test
    void aRoundIsReplayedAndSniffed() throws IOException {
        Setup.Arcade rounds = Setup.arcade(6, Size.REGULATION).inRoundsOf(8);
        Game game = new Game("Party", rounds, 1, 0).run(15);

        assertThat(finals(replay(game.capture, "--json").out()))
                .isEqualTo(printedBy(game))
                .anyMatch(line ->
                        line.matches("\\{\"event\":\"round\",.*\"number\":1,\"winners\":\\[.+],\"score\":\\{.*"));
        assertThat(replay(game.capture, "--text").out())
                .anyMatch(line -> line.matches(".*Round 1 (to|is shared by) .*"));
        assertThat(Outcome.of("sniff", "--read", game.capture.saveIn(folder), "--type", "court")
                        .out())
                .anyMatch(line -> line.contains(" over, round 1 until "));
    }

    @Test
    void followsAnHeirWhenTheTerrainDies() throws IOException {
        Game game = Game.match().run(25).crash(1).run(35);

        Outcome outcome = replay(game.capture, "--json");

        assertThat(outcome.each("event")).contains("takeover").doesNotContain("gap");
        assertThat(finals(outcome.out())).isEqualTo(printedBy(game));
    }

    @ParameterizedTest
    @ValueSource(ints = {201, 502, 803})
    void aCaptureThatStartsInMidGameGivesTheRest(int skipped) throws IOException {
        List<CapturedPacket> all = MATCH.capture.packets();

        List<String> rest = finals(replay(CaptureBuilder.of(all.subList(skipped, all.size())), "--json")
                .out());

        assertThat(rest).hasSizeGreaterThan(20);
        assertThat(printedBy(MATCH)).endsWith(rest.toArray(String[]::new));
    }

    @ParameterizedTest
    @ValueSource(longs = {-3600, 86_400})
    void theCapturingMachinesClockMayBeSet(long stepSeconds) throws IOException {
        var capture = new CaptureBuilder();
        for (CapturedPacket seen : MATCH.capture.packets()) {
            long step = seen.micros() > CaptureBuilder.START_MICROS + 20_000_000 ? stepSeconds * 1_000_000 : 0;
            capture.add(Udp.whole(seen.micros() + step, "", seen.from(), seen.to(), seen.payload()));
        }

        List<String> events = finals(replay(capture, "--json").out());

        assertThat(events)
                .endsWith(printedBy(MATCH).get(printedBy(MATCH).size() - 1))
                .hasSizeLessThanOrEqualTo(printedBy(MATCH).size());
    }

    @Test
    void choosesAmongCourtsAndSaysWhichThereAre() throws IOException {
        CaptureBuilder both = CaptureBuilder.of(Stream.of(MATCH, ARCADE)
                .flatMap(game -> game.capture.packets().stream())
                .sorted(Comparator.comparingLong(CapturedPacket::micros))
                .toList());

        Outcome first = replay(both, "--json");
        Outcome missing = replay(both, "--json", "--court", "Number One");

        assertThat(finals(first.out())).isEqualTo(printedBy(MATCH));
        assertThat(first.err()).contains("also has \"Arcade\"");
        assertThat(finals(replay(both, "--json", "--court", " ARCADE").out()))
                .startsWith(printedBy(ARCADE).toArray(String[]::new));
        assertThat(missing.status()).isEqualTo(1);
        assertThat(missing.err()).contains("\"Centre Court\"", "\"Arcade\"");
    }

    @Test
    void aCaptureWithNoGameSaysWhy() throws IOException {
        var snapped = new CaptureBuilder();
        MATCH.capture
                .packets()
                .forEach(seen -> snapped.add(new Udp(
                        seen.micros(),
                        "",
                        seen.from(),
                        seen.to(),
                        Arrays.copyOf(seen.payload(), 26),
                        seen.length(),
                        1)));

        Outcome outcome = replay(snapped, "--text");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("tcpdump -s 0", "holds no game");
        assertThat(replay(MATCH.capture, "--text", "--passphrase", "secret").err())
                .contains("holds no game with this passphrase");
    }

    /** Whatever fields the messages come to have, since both walk the records. */
    @Test
    void theSnifferShowsEveryPacketOfAGame() throws IOException {
        String file = MATCH.capture.saveIn(folder);

        List<JsonNode> packets = Outcome.of("sniff", "--json", "--read", file).json();

        assertThat(packets).hasSameSizeAs(MATCH.capture.packets());
        assertThat(packets.stream().map(packet -> packet.get("type").asText()).distinct())
                .contains("query", "announce", "join", "court", "player", "impact", "ball", "ask");
        assertThat(packets).anyMatch(packet -> packet.at("/chapters/0/strokes/0/velocity/2")
                .isNumber());
        assertThat(Outcome.of("sniff", "--read", file, "--sender", "ann", "--type", "player")
                        .out())
                .anyMatch(line -> line.matches(".* ann \\(\\w+\\) +player .* m, runs [\\d.]+ m/s.*"));
    }

    private Outcome replay(CaptureBuilder capture, String... options) throws IOException {
        return Outcome.of(Stream.concat(Stream.of("replay", capture.saveIn(folder)), Stream.of(options))
                .toArray(String[]::new));
    }

    private static List<String> printedBy(Game game) {
        var out = new ByteArrayOutputStream();
        game.events.forEach(new Reporter(new Terminal(out, out), true, 9000));
        return finals(out.toString(StandardCharsets.UTF_8).lines().toList());
    }

    static List<String> finals(List<String> lines) {
        return lines.stream()
                .filter(line -> Outcome.parse(line).path("event").asText().matches("launched|strike|impact|call|round"))
                .toList();
    }
}
