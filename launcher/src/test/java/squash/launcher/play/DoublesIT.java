package squash.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Run;

/** Doubles between real processes. */
@Tag("full")
class DoublesIT {
    @Test
    void aGuestAndThreeHouseBotsPlayAsTwoSides() {
        try (var lan = Lan.of(2)) {
            Run terrain =
                    lan.on(1).squash("terrain", "--json", "--rules=doubles", "--bots=3", "--balls=1", "--skill=1");
            Run ann = lan.on(2).squash("bot", "--json", "--name=ann", "--skill=1");
            JsonNode ready = ann.awaitEvent("ready");
            assertThat(ready.path("rules").asText() + ready.path("size")).isEqualTo("doubles[7.62,9.75,5.64]");
            ann.awaitEvent("strike");

            ann.kill();
            JsonNode call = terrain.awaitEvent("call");
            assertThat(call.get("sides")).hasSize(2).allMatch(side -> side.size() == 2);
            assertThat(call.get("sides").toString()).contains(ready.get("id").asText());
            assertThat(call.get("score")).hasSize(4);
        }
    }
}
