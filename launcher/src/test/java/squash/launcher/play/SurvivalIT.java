package squash.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;

/** Real processes die in mid-rally, and the others play on. */
@Tag("full")
class SurvivalIT {
    @ParameterizedTest
    @ValueSource(strings = {"killed", "quits", "unplugged"})
    void theScoreSurvivesTheHostAndItsBall(String end) {
        try (var lan = Lan.of(3)) {
            Run host = lan.on(1).squash("terrain", "--json", "--rules", "match", "--bounce", "pro", "--balls", "1");
            Run ann = bot(lan.on(2), "ann");
            Run bob = bot(lan.on(3), "bob");
            int rally = ann.awaitEvent("call").get("rally").asInt();
            ann.awaitEvent("strike", strike -> strike.get("rally").asInt() > rally);

            switch (end) {
                case "killed" -> host.kill();
                case "quits" -> assertThat(host.stop()).isZero();
                default -> lan.sh("unplug 1");
            }

            double takenOver = ann.awaitEvent("takeover").get("t").asDouble();
            JsonNode call = ann.awaitEvent(
                    "call",
                    next -> next.get("t").asDouble() > takenOver
                            && !next.get("winner").isNull());
            bob.awaitEvent("call", call::equals);
            assertEachPointCountedOnce(ann.events("call"));
            assertEachPointCountedOnce(bob.events("call"));
        }
    }

    @Test
    void aPlayerWhoRestartsHasTheirSeatAndScoreAndANamesakeFromElsewhereHasNot(@TempDir Path account) {
        try (var lan = Lan.of(2)) {
            Run host = lan.on(1).squash("terrain", "--json", "--rules", "match", "--bounce", "pro", "--balls", "1");
            bot(lan.on(1), "bob");
            Machine own = lan.on(2).with("XDG_CONFIG_HOME", account.toString());
            Run ann = bot(own, "ann");
            JsonNode seat = ann.awaitEvent("ready").get("id");
            host.awaitEvent("call", call -> !call.get("winner").isNull());

            ann.kill();
            host.awaitEvent("left");
            Run other = bot(lan.on(1), "ann");
            assertThat(other.awaitEvent("ready").get("id")).isNotEqualTo(seat);
            host.awaitEvent("joined", joined -> joined.get("name").asText().equals("ann 2"));
            Run again = bot(own, "ann");

            assertThat(again.awaitEvent("ready").get("id")).isEqualTo(seat);
            host.awaitEvent(
                    "call", again.awaitEvent("call", call -> !call.get("winner").isNull())::equals);
            assertEachPointCountedOnce(host.events("call"));
        }
    }

    @Test
    void aPrivateCourtIsListedAsLockedAndTellsAWrongPassphrase() {
        try (var lan = Lan.of(2)) {
            Run host = lan.on(1).with("SQUASH_PASSPHRASE", "open sesame").squash("terrain", "--json", "--balls", "1");
            host.awaitEvent("ready");

            Run wrong = lan.on(2).squash("bot", "--passphrase", "open barley");
            Run right = lan.on(2).squash("bot", "--json", "--passphrase", "open sesame");

            lan.on(2).squash("list", "--json", "--duration", "90").awaitOut("\"locked\":true");
            assertThat(wrong.awaitExit()).isEqualTo(1);
            assertThat(wrong.err()).last().asString().contains("wrong passphrase");
            host.awaitEvent("strike", right.awaitEvent("strike")::equals);
        }
    }

    /** Ann is much the better player, which keeps the rallies short. */
    private static Run bot(Machine machine, String name) {
        return machine.squash("bot", "--json", "--name", name, "--skill", name.equals("ann") ? "5" : "1");
    }

    private static void assertEachPointCountedOnce(List<JsonNode> calls) {
        int points = 0;
        for (JsonNode call : calls) {
            points += call.get("winner").isNull() ? 0 : 1;
            assertThat(call.get("score").valueStream().mapToInt(JsonNode::asInt).sum())
                    .as("%s", calls)
                    .isEqualTo(points);
        }
    }
}
