package squash.launcher.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import squash.launcher.rig.Agreement;
import squash.launcher.rig.Faults;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Run;

@Tag("full")
class NatIT {
    /** The NAT shows each peer another port, so the one on the roster is of no use to the ball. */
    @Test
    void aPlayerBehindNatPlaysWithABallOnAnotherHostAndInheritsTheCourt() {
        try (var lan = Lan.of(4)) {
            lan.sh(Faults.NAT.replace("masquerade", "masquerade fully-random"));
            Run court = lan.on(1).squash("terrain", "6", "4", "5", "4", "--json");
            Run ball = lan.on(4).squash("ball", "--json");
            ball.awaitEvent("ready");
            Run bot = lan.on(2).squash("bot", "--json", Lan.addressOf(1));
            String id = bot.awaitEvent("strike").get("ball").asText();
            Agreement.onContacts(List.of(court, ball, bot), id, 2);

            court.kill();

            JsonNode takeover = ball.awaitEvent("takeover");
            ball.awaitEvent(
                    "strike",
                    strike -> strike.get("t").asDouble() > takeover.get("t").asDouble() + 2);
            assertThat(bot.events("takeover"))
                    .extracting(event -> event.get("by"))
                    .containsExactly(takeover.get("by"));
            assertThat(bot.events("left", "gap")).isEmpty();
        }
    }
}
