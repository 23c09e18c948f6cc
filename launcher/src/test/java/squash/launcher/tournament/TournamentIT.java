package squash.launcher.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Run;

/** The shortest tournament, between real processes. */
@Tag("full")
class TournamentIT {
    /** A game needs two clear points. This draw has the strong bot in both matches, so that neither is close. */
    private static final String SEED = "--seed=10";

    @Test
    void itEndsWithoutItsOrganiserAndTheBoardAgrees() {
        try (var lan = Lan.of(3)) {
            Run organiser = lan.on(1)
                    .squash(
                            "tournament",
                            "--json",
                            "--name=cup",
                            "--players=3",
                            "--bots=2",
                            "--skill=1",
                            "--points=1",
                            "--games=1",
                            SEED);
            Run board = lan.on(2).squash("board", "--json");
            board.awaitEvent("entries");
            Run ann = lan.on(3).squash("bot", "--json", "--tournament=cup", "--name=ann", "--skill=5", SEED);
            ann.awaitEvent("entries", entries -> entries.get("started").asBoolean());

            organiser.kill();

            awaitTheChampion(ann);
            assertThat(ann.awaitExit()).isZero();
            board.awaitEvent("champion");
            assertThat(board.stop()).isZero();
            assertThat(ann.events("takeover"))
                    .anyMatch(takeover -> takeover.get("role").asText().equals("steward"));
            assertThat(newsOf(ann))
                    .hasSize(3)
                    .noneMatch(result -> result.path("walkover").asBoolean())
                    .isEqualTo(newsOf(board));
            assertThat(board.events("board"))
                    .filteredOn(shown -> shown.at("/courts/0/players").size() == 2)
                    .isNotEmpty()
                    .allSatisfy(shown -> assertThat(shown.get("matches"))
                            .anyMatch(row -> row.path("court").equals(shown.at("/courts/0/court"))));
        }
    }

    @Test
    void anEntrantWhoseLinkDropsKeepsItsPlaceFromANamesakeElsewhere() {
        try (var lan = Lan.of(3)) {
            lan.on(1).squash("tournament", "--json", "--name=cup", "--players=4", "--bots=3", "--skill=1");
            Run north = lan.on(2).squash("bot", "--json", "--tournament=cup", "--name=north", "--skill=5");
            JsonNode seat = north.awaitEvent("ready").get("id");

            lan.sh("unplug 2");
            Run other = lan.on(3).squash("bot", "--json", "--tournament=cup", "--name=north");
            assertThat(other.awaitExit()).isOne();
            int strikes = north.events("strike").size();
            lan.sh("plug 2");

            assertThat(other.err()).last().asString().contains("is kept for the machine and account that entered it");
            north.await("it plays on", () -> north.events("strike").size() > strikes + 2);
            assertThat(north.events("ready")).allMatch(ready -> ready.get("id").equals(seat));
        }
    }

    /** A rally at a time, since a match may take any number of them. */
    private static void awaitTheChampion(Run entrant) {
        while (entrant.events("champion").isEmpty()) {
            int before = entrant.events("call").size();
            entrant.await(
                    "another call, or the champion",
                    () -> entrant.events("call").size() > before
                            || !entrant.events("champion").isEmpty());
        }
    }

    private static List<JsonNode> newsOf(Run run) {
        return run.events("result", "champion").stream()
                .<JsonNode>map(event -> event.<ObjectNode>deepCopy().without("t"))
                .toList();
    }
}
