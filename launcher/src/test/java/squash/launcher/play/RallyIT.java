package squash.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.launcher.rig.Agreement;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;

/** Real processes, given no addresses, find each other and tell one history. */
@Tag("full")
class RallyIT {
    private static final Map<String, String> FIELDS = Map.of(
            "ready", "id role court colour rules walls size port",
            "joined", "id role name colour bot",
            "left", "id why",
            "queued", "ball place",
            "launched", "ball rally point velocity",
            "strike", "ball rally stroke player point normal gain before velocity",
            "impact", "ball rally stroke surface point normal factor before velocity",
            "status", "balls players score");

    @ParameterizedTest
    @ValueSource(strings = {"four hosts", "no route", "loopback alone"})
    void aTerrainTwoBallsAndTwoBotsAgree(String network) {
        boolean alone = network.equals("loopback alone");
        try (var lan = alone ? Lan.offline() : network.equals("no route") ? Lan.of(4, "--no-route") : Lan.of(4)) {
            IntFunction<Machine> host = number -> lan.on(alone ? 0 : number);
            Run terrain = host.apply(1).squash("terrain", "--json");
            Run ann = host.apply(3).squash("bot", "--json", "--colour", "DARK_GREY");
            Run bob = host.apply(4).squash("bot", "--json", "--colour", "dark-gray", "--updates", "periodic");
            assertThat(Stream.of(ann, bob)
                            .map(bot -> bot.awaitEvent("ready").get("colour").asText()))
                    .containsExactlyInAnyOrder("darkGray", "black");
            var balls = List.of(
                    host.apply(2).squash("ball", "--json"), host.apply(3).squash("ball", "--json"));

            var all = List.of(terrain, ann, bob, balls.get(0), balls.get(1));
            for (Run ball : balls) {
                Agreement.onContacts(all, ball.awaitEvent("ready").get("id").asText(), 3);
            }

            assertThat(bob.stop()).isZero();
            JsonNode id = bob.awaitEvent("ready").get("id");
            terrain.awaitEvent(
                    "left",
                    left -> left.get("id").equals(id)
                            && left.get("why").asText().equals("quit"));
            // Balls that came far apart have not queued yet, and a bot can keep them alive for minutes.
            assertThat(ann.stop()).isZero();
            FIELDS.forEach(
                    (event, fields) -> assertThat(terrain.awaitEvent(event).fieldNames())
                            .toIterable()
                            .contains("t")
                            .contains(fields.split(" ")));
        }
    }

    @Test
    void twoBotsFinishAMatchAndAllPrintTheSameCalls() {
        try (var lan = Lan.of(3)) {
            var all = new ArrayList<Run>();
            all.add(lan.on(1).squash("terrain", "--json", "--rules", "match", "--points", "2", "--games", "1"));
            all.add(lan.on(2).squash("bot", "--json", "--skill", "5", "--seed", "1"));
            all.add(lan.on(3).squash("bot", "--json", "--skill", "1", "--seed", "2"));
            all.forEach(run -> run.awaitEvent("ready"));
            all.add(lan.on(1).squash("ball", "--json"));

            Run terrain = all.get(0);
            int calls = 0;
            do {
                int next = ++calls;
                all.forEach(run ->
                        run.await("call " + next, () -> run.events("call").size() >= next));
            } while (!endsTheMatch(terrain.events("call").get(calls - 1)));

            List<JsonNode> match = terrain.events("call").subList(0, calls);
            for (Run run : all) {
                assertThat(run.events("call")).startsWith(match.toArray(JsonNode[]::new));
            }
            JsonNode last = match.get(calls - 1);
            assertThat(last.get("score").get(last.get("winner").asText()).asInt())
                    .isGreaterThanOrEqualTo(2);
            Agreement.onContacts(all, last.get("ball").asText(), 2);
        }
    }

    private static boolean endsTheMatch(JsonNode call) {
        return call.get("games").valueStream().anyMatch(games -> games.asInt() == 1);
    }
}
