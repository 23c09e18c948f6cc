package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.net.sniffer.capture.CapturedPacket;
import squash.sim.court.Size;
import squash.sim.match.MatchStats;
import squash.sim.rules.Setup;

class ReportCommandTest {
    private static final Game MATCH = new Game("Centre Court", Setup.match(2, 1, Setup.Bounce.PRO), 1, 0).runAMatch();

    @TempDir
    Path folder;

    @Test
    void givesWhatAPlayersCardHad() throws IOException {
        MatchStats card = MATCH.matches.get(0);
        List<JsonNode> rows = report(MATCH.capture, "--json").json();

        assertThat(rows).hasSize(1);
        assertThat(rows.get(0).get("complete").asBoolean()).isTrue();
        assertThat(rows.get(0).get("rallies").asInt()).isEqualTo(card.rallies());
        assertThat(rows.get(0).get("longest").asInt()).isEqualTo(card.longest());
        assertThat(card.players()).hasSize(2).allSatisfy(player -> {
            JsonNode row = rows.get(0).get("players").get(player.id().toString());
            assertThat(row.get("name").asText()).isEqualTo(player.name());
            assertThat(Stream.of("points", "games", "strikes", "winners", "errors")
                            .map(name -> row.get(name).asInt()))
                    .containsExactly(
                            player.points(), player.games(), player.strikes(), player.winners(), player.errors());
            assertThat(row.get("fastest").asDouble()).isCloseTo(player.fastest(), within(1e-5));
            assertThat(row.get("distance").asDouble()).isCloseTo(player.distance(), withinPercentage(1));
            assertThat(row.get("onT").asDouble()).isCloseTo(player.onT(), within(0.11));
            assertThat(row.get("landings")).hasSameSizeAs(player.landings());
        });
        assertThat(String.join("\n", report(MATCH.capture).out()))
                .contains("Centre Court: " + card.namesOf(card.winningSide()) + " beat ", "Distance run", "+-----")
                .doesNotContain("only in part");
    }

    @Test
    void aMatchThatIsCutAtEitherEndOrInTheMiddleSaysSo() throws IOException {
        List<CapturedPacket> all = MATCH.capture.packets();
        int third = all.size() / 3;
        var holed = new ArrayList<>(all);
        holed.subList(third, 2 * third).clear();

        for (List<CapturedPacket> part : List.of(all.subList(0, 2 * third), all.subList(third, all.size()), holed)) {
            assertThat(report(CaptureBuilder.of(part), "--json").each("complete"))
                    .containsOnly("false");
            assertThat(report(CaptureBuilder.of(part)).out()).anyMatch(line -> line.startsWith("Seen only in part"));
        }
    }

    @Test
    void hasEveryCourtUnlessOneIsChosen() throws IOException {
        Game other = new Game("Number One", Setup.match(11, 1, Setup.Bounce.PRO), 2, 1).run(30);
        CaptureBuilder both = CaptureBuilder.of(Stream.of(MATCH, other)
                .flatMap(game -> game.capture.packets().stream())
                .sorted(Comparator.comparingLong(CapturedPacket::micros))
                .toList());

        assertThat(report(both, "--json").each("courtName")).containsExactly("Centre Court", "Number One");
        assertThat(report(both, "--json", "--court", "number one").each("courtName"))
                .containsExactly("Number One");
        assertThat(report(both, "--court", "Two").err()).contains("no rally of a match on a court \"Two\"");
    }

    @Test
    void aCaptureWithNoMatchSaysWhy() throws IOException {
        Outcome arcade = report(new Game("Arcade", Setup.arcade(4, Size.REGULATION), 2, 0).run(3).capture);

        assertThat(arcade.status()).isEqualTo(1);
        assertThat(arcade.err()).contains("has no rally of a match");
        assertThat(report(new CaptureBuilder()).err()).contains("holds no game");
    }

    private Outcome report(CaptureBuilder capture, String... options) throws IOException {
        return Outcome.of(Stream.concat(Stream.of("report", capture.saveIn(folder)), Stream.of(options))
                .toArray(String[]::new));
    }
}
