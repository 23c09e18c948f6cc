package squash.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Run;
import squash.sim.cave.Cave;

/** A cave with colliding balls and shared bots, between real processes. */
@Tag("full")
class PartyIT {
    @Test
    void allTellTheSameMeetingsThroughATakeOver() {
        try (var lan = Lan.of(3)) {
            Run terrain = lan.on(1)
                    .squash(
                            "terrain",
                            "--json",
                            "--rules=cave",
                            "--seed=7",
                            "--collide",
                            "--share-bots",
                            "--bots=2",
                            "--balls=4");
            Run ann = lan.on(2).squash("bot", "--json", "--name=ann");
            Run bob = lan.on(3).squash("bot", "--json", "--name=bob");
            JsonNode ready = bob.awaitEvent("ready");
            assertThat(ready.path("rules").asText()
                            + ready.path("seed")
                            + ready.path("blocks").asText())
                    .isEqualTo("cave7" + Cave.of(7).id().checksumText());
            bob.awaitEvent("handover", handover -> handover.get("to").equals(ready.get("id")));
            ann.awaitEvent("ready");

            terrain.kill();

            double tookOver = bob.awaitEvent("takeover").get("t").asDouble();
            JsonNode meeting =
                    bob.awaitEvent("collision", collision -> collision.get("t").asDouble() > tookOver);
            ann.awaitEvent("collision", meeting::equals);
            assertThat(meeting.get("balls")).hasSize(2);
            assertThat(bob.events("gap", "left")).isEmpty();

            Run list = lan.on(1).squash("list", "--json", "--duration=30");
            list.awaitOut("\"rules\":\"cave\",");
            list.awaitOut("\"seed\":7,\"collide\":true,\"sharedBots\":true");
        }
    }
}
