package squash.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import squash.launcher.rig.Display;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Run;

/** {@code squash play}, with its real window. */
@Isolated("a window that is drawn in software takes every core")
@Tag("full")
class PlayIT {
    @Test
    void aPersonWithOneKeyReturnsTheBall() {
        try (var lan = Lan.offline();
                var display = new Display()) {
            Run play = lan.on(0).with(display).squash("play", "--json", "--seed", "1");
            JsonNode me = play.awaitEvent("ready").get("id");
            String window = display.focus(play, "LAN Squash");
            play.await("a match rally in which I return a ball", () -> {
                display.xdotool("key", "Return", "keydown", "space", "sleep", "2", "keyup", "space");
                return play.events("strike").stream()
                        .anyMatch(strike -> strike.get("player").equals(me)
                                && strike.get("rally").asInt() > 0
                                && strike.get("stroke").asInt() > 1);
            });
            display.screenshot(window, "play");

            display.xdotool("key", "--delay", "300", "Escape", "Up", "Return");
            assertThat(play.awaitExit()).isZero();
            assertThat(play.folder().toFile().list()).isSubsetOf("out", "err", "lan-squash");
        }
    }

    @Test
    void sixWhoPressPlayAtOnceEndUpOnOneCourt() {
        try (var lan = Lan.of(6);
                var display = new Display()) {
            List<Run> six = IntStream.rangeClosed(1, 6)
                    .mapToObj(host -> lan.on(host).with(display).squash("play", "--json", "--name", "host " + host))
                    .toList();
            six.get(0)
                    .await(
                            "all six on one court, each seeing the others",
                            () -> six.stream()
                                            .allMatch(play -> peopleSeenBy(play).size() == 6)
                                    && six.stream()
                                                    .map(PlayIT::courtOf)
                                                    .distinct()
                                                    .count()
                                            == 1);
        }
    }

    private static JsonNode courtOf(Run play) {
        List<JsonNode> arrivals = play.events("ready");
        return arrivals.get(arrivals.size() - 1).get("court");
    }

    private static Set<JsonNode> peopleSeenBy(Run play) {
        var people = new HashSet<JsonNode>();
        for (JsonNode event : play.events("ready", "joined", "left")) {
            if (event.has("court")) {
                people.clear();
            } else if (event.has("why")) {
                people.remove(event.get("id"));
            } else if (event.get("name").asText().startsWith("host ")) {
                people.add(event.get("id"));
            }
        }
        return people;
    }
}
