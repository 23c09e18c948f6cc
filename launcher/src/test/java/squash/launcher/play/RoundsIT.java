package squash.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Run;

/** Arcade in rounds, between real processes. */
@Tag("full")
class RoundsIT {
    @Test
    void theTallyOfRoundsSurvivesATakeOver() {
        try (var lan = Lan.of(2)) {
            Run terrain = lan.on(1).squash("terrain", "6", "6", "9", "5", "--json", "--round=5", "--balls=1");
            Run ann = lan.on(2).squash("bot", "--json", "--name=ann");
            JsonNode ready = ann.awaitEvent("ready");
            int won = ann.awaitEvent("round").get("number").asInt();

            terrain.kill();

            ann.awaitEvent("takeover");
            JsonNode round =
                    ann.awaitEvent("round", later -> later.get("number").asInt() > won);
            assertThat(ready.path("roundSeconds").asInt()).isEqualTo(5);
            assertThat(round.get("winners")).containsExactly(ready.get("id"));
            assertThat(round.get("tally").get(ready.get("id").asText()).asInt())
                    .isEqualTo(round.get("number").asInt());
            assertThat(round.get("score").has(ready.get("id").asText())).isTrue();
            lan.on(1).squash("list", "--duration=60").awaitOut("rounds of 5 s");
        }
    }
}
