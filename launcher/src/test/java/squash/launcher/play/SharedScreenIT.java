package squash.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import squash.launcher.rig.Display;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Run;

/** {@code --local-players}, with the real window and a real keyboard. */
@Isolated("a window that is drawn in software takes every core")
@Tag("full")
class SharedScreenIT {
    @Test
    void twoAtOneKeyboardPlayAMatchWithAHandicapAndEachGetsARow() throws IOException {
        try (var lan = Lan.of(2);
                var display = new Display()) {
            Run play = lan.on(1)
                    .with(display)
                    .squash(
                            "play",
                            "--json",
                            "--local-players=2",
                            "--name=north",
                            "--name=south",
                            "--hand=left",
                            "--points=2",
                            "--games=2",
                            "--handicap");
            Run watch = lan.on(2).squash("watch", "--json");
            play.await("both seats", () -> play.events("ready").size() == 2);
            String window = display.focus(play, "LAN Squash");
            play.await("a serve", () -> {
                display.xdotool(
                        "key", "r", "Return", "keydown", "space", "keydown", "slash", "sleep", "1", "keyup", "space",
                        "keyup", "slash");
                return watch.events("strike").stream()
                        .anyMatch(strike -> strike.get("rally").asInt() > 0);
            });
            display.screenshot(window, "shared-screen");

            // Only the server now presses a key, and so wins every rally, until a game has been won and then the match.
            Path results = play.folder().resolve("lan-squash/results.csv");
            for (Callable<Boolean> stage : List.<Callable<Boolean>>of(
                    () -> !watch.events("handicap").isEmpty(),
                    () -> Files.exists(results) && Files.readAllLines(results).size() == 3)) {
                play.await("the match to go on", () -> {
                    display.xdotool("key", serversKey(watch), "sleep", "0.5");
                    return stage.call();
                });
                display.screenshot(window, "shared-screen-" + (Files.exists(results) ? "result" : "handicap"));
            }

            assertThat(watch.events("joined"))
                    .map(joined -> joined.get("name").asText())
                    .contains("north", "south");
            assertThat(Files.readAllLines(results))
                    .anyMatch(row -> row.contains(",north,,south,,") && row.matches(".*,\\[0] \\[[+-]1].*"))
                    .anyMatch(row -> row.contains(",south,,north,,"));
        }
    }

    /** Whoever won the last rally serves. Until a call, it is the one who served first. */
    private static String serversKey(Run watch) {
        String server = watch.events("call").stream()
                .map(call -> call.get("winner"))
                .filter(winner -> !winner.isNull())
                .reduce((earlier, later) -> later)
                .orElseGet(() -> watch.events("strike").stream()
                        .filter(strike -> strike.get("rally").asInt() > 0)
                        .findFirst()
                        .orElseThrow()
                        .get("player"))
                .asText();
        return watch.events("joined").stream()
                        .anyMatch(joined -> joined.get("id").asText().equals(server)
                                && joined.get("name").asText().equals("north"))
                ? "space"
                : "slash";
    }
}
