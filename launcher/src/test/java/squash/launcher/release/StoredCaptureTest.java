package squash.launcher.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.launcher.Commands;
import squash.launcher.console.Terminal;

/** What users stored with each release, against what that release printed of it. These files never change. */
class StoredCaptureTest {
    private static final Path FOLDER =
            Path.of(System.getProperty("squash.root"), "launcher/src/test/resources/releases");
    private static final String FIRST = FOLDER.resolve("1.0.0/match.pcap").toString();

    /** Of the packets of release 1.1.0, the first and then each twelfth is kept as it printed them. */
    private static final int SAMPLED_EVERY = 12;

    private static final ObjectMapper JSON = new ObjectMapper();

    @Test
    void eachPacketOfTheFirstReleaseHasTheFieldsThatItHad() throws IOException {
        assertKeepsEachField(stored("1.0.0/sniff.jsonl.gz"), run("sniff", "--json", "--read", FIRST));
    }

    @Test
    void theFirstReleasesReplayHasTheEventsThatItHad() throws IOException {
        assertKeepsEachField(stored("1.0.0/replay.jsonl"), run("replay", "--json", FIRST));
    }

    @Test
    void theCommentaryIsTheSameButForTheServersScoreComingFirst() throws IOException {
        assertThat(run("replay", "--text", FIRST))
                .isEqualTo(stored("1.0.0/replay.txt").stream()
                        .map(line -> line.replace("Hand out, bob 0, ann 1", "Hand out, ann 1, bob 0"))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"doubles", "interference", "cave", "tournament", "private"})
    void eachPacketHasTheFieldsThatItHad(String game) throws IOException {
        List<String> packets = run("sniff", "--json", "--read", capture(game));

        assertKeepsEachField(
                stored("1.1.0/" + game + ".sniff.jsonl.gz"),
                IntStream.range(0, packets.size())
                        .filter(index -> index % SAMPLED_EVERY == 0)
                        .mapToObj(packets::get)
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"doubles", "interference", "cave", "tournament", "private"})
    void theReplayIsAsItWas(String game) throws IOException {
        assertKeepsEachField(
                stored("1.1.0/" + game + ".replay.jsonl.gz"),
                without("\"walkover\"", run("replay", "--json", capture(game))));
        assertThat(without("Walkover to", run("replay", "--text", capture(game))))
                .isEqualTo(stored("1.1.0/" + game + ".replay.txt"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"doubles", "interference", "tournament", "private"})
    void theReportIsAsItWas(String game) throws IOException {
        assertKeepsEachField(stored("1.1.0/" + game + ".report.jsonl"), run("report", "--json", capture(game)));
        assertThat(run("report", capture(game))).isEqualTo(stored("1.1.0/" + game + ".report.txt"));
    }

    @Test
    void aPrivateCourtOpensWithItsPassphraseToo() throws IOException {
        assertThat(run("report", "--passphrase=open sesame", capture("private")))
                .isEqualTo(stored("1.1.0/private.report.txt"));
    }

    /** That release added up both of the file's players, in one line of two lost matches. */
    @Test
    void theResultsAddUpAsTheyDid() throws IOException {
        assertThat(run("results", "--json", FOLDER.resolve("1.1.0/results.csv").toString()))
                .containsExactly(
                        "{\"player\":\"=1+1\",\"opponent\":\"Bot\",\"level\":3,\"played\":1,\"won\":0,\"lost\":1}",
                        "{\"player\":\"Zoë\",\"opponent\":\"Bot\",\"level\":3,\"played\":1,\"won\":0,\"lost\":1}");
    }

    @Test
    void aWalkoverThatOnlyTheReportToldOfIsNowAnEventToo() {
        assertThat(run("replay", "--json", capture("private")))
                .filteredOn(line -> line.contains("walkover"))
                .singleElement()
                .asString()
                .contains("\"why\":\"quit\"");
        assertThat(run("replay", "--text", capture("private")))
                .filteredOn(line -> line.contains("Walkover"))
                .containsExactly(" 0:34  Walkover to north");
    }

    private static List<String> without(String word, List<String> lines) {
        return lines.stream().filter(line -> !line.contains(word)).toList();
    }

    /** With the fields that the changelog says have moved in their new places, and without those that meant nothing. */
    private static JsonNode moved(JsonNode line) {
        for (JsonNode found : line.findValues("setup")) {
            var setup = (ObjectNode) found;
            Optional.ofNullable(setup.remove("extras")).ifPresent(extras -> setup.setAll((ObjectNode) extras));
            setup.remove(
                    setup.get("rules").asText().matches("arcade|cave")
                            ? List.of("points", "games", "bounce", "interference", "tournament")
                            : List.of("cave", "collide", "roundSeconds"));
        }
        for (JsonNode hit : line.findValues("hit")) {
            if (hit.get("gain").asDouble() == 0) {
                ((ObjectNode) hit).remove("gain");
            }
        }
        return line;
    }

    private static String capture(String game) {
        return FOLDER.resolve("1.1.0/" + game + ".pcap.gz").toString();
    }

    private static List<String> stored(String name) throws IOException {
        try (var file = Files.newInputStream(FOLDER.resolve(name))) {
            return new String((name.endsWith(".gz") ? new GZIPInputStream(file) : file).readAllBytes(), UTF_8)
                    .lines()
                    .toList();
        }
    }

    private static List<String> run(String... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int status = Commands.run(List.of(args), new Terminal(out, err));
        assertThat(status).as(err.toString(UTF_8)).isZero();
        return out.toString(UTF_8).lines().toList();
    }

    private static void assertKeepsEachField(List<String> expected, List<String> actual) throws IOException {
        assertThat(actual.size()).as("lines").isEqualTo(expected.size());
        for (int i = 0; i < expected.size(); i++) {
            assertThat(holds(JSON.readTree(actual.get(i)), moved(JSON.readTree(expected.get(i)))))
                    .withFailMessage("Line %d was%n%s%nand is%n%s", i + 1, expected.get(i), actual.get(i))
                    .isTrue();
        }
    }

    /** An object may gain fields, at any depth. */
    private static boolean holds(JsonNode now, JsonNode then) {
        if (then.isObject()) {
            return now.isObject()
                    && then.propertyStream().allMatch(old -> holds(now.path(old.getKey()), old.getValue()));
        }
        if (then.isArray()) {
            return now.isArray()
                    && now.size() == then.size()
                    && IntStream.range(0, then.size()).allMatch(i -> holds(now.get(i), then.get(i)));
        }
        return now.equals(then);
    }
}
