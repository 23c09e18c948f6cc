package squash.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.launcher.rig.Display;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;

/** {@code squash practise}, with its real window. */
@Isolated("a window that is drawn in software takes every core")
@Tag("full")
class PractiseIT {
    /** With no display, each ends before it opens a socket. */
    @ParameterizedTest
    @ValueSource(strings = {"practise", "practise drives", "play --solo"})
    void itSaysThatItHasNoUseForAPortOrAnInterface(String command) {
        try (Run run = Machine.local().squash((command + " --port=7799 --interface=lo").split(" "))) {
            run.awaitErr("ignoring --port and --interface");
        }
    }

    @Test
    void theMenuStopsTheCourtAndChangesTheLevelAndTheChoicesAreKept() {
        try (var lan = Lan.offline();
                var display = new Display()) {
            Run play = lan.on(0).with(display).squash("practise", "--json", "--level", "2", "--points", "5");
            play.awaitEvent("ready");
            display.focus(play, "LAN Squash");
            play.await("a window that takes keys", () -> {
                display.xdotool("key", "F1");
                return settingsOf(play).contains("show-keys=off");
            });

            long before = System.nanoTime();
            display.xdotool("key", "Escape", "Down", "Down", "Return", "Down", "Return");
            JsonNode second = play.awaitEvent(
                    "ready", ready -> ready.get("courtName").asText().equals("Practice, level 3"));
            display.xdotool("key", "Escape", "Up", "Up", "Return", "Down", "Return");
            play.await("the menu's settings", () -> settingsOf(play).contains("assist=off"));
            double mayHaveRun = (System.nanoTime() - before) / 1e9;
            // However slow the machine is, a court that has stopped cannot get past that.
            display.xdotool("sleep", "4", "key", "Escape", "Down", "Return");

            assertThat(play.awaitExit()).isZero();
            assertThat(play.json()
                            .subList(play.json().indexOf(second), play.json().size()))
                    .allMatch(event -> event.get("t").asDouble() <= mayHaveRun + 1);
            assertThat(settingsOf(play)).contains("practice.level=3", "practice.points=5");
        }
    }

    @Test
    void theLadderBeginsAtTheRivalAfterTheLastWinAndItsCardLeadsToAnother(@TempDir Path folder) throws IOException {
        try (var lan = Lan.offline();
                var display = new Display()) {
            Path config = Files.createDirectories(folder.resolve("lan-squash"));
            Files.writeString(config.resolve("results.csv"), "player,opponent,level,result\nnorth,Moonball,1,won\n");
            Run play = lan.on(0)
                    .with(display)
                    .with("XDG_CONFIG_HOME", folder.toString())
                    .squash("practise", "ladder", "--json", "--name=north");
            play.awaitEvent("joined", joined -> joined.get("name").asText().equals("Tramline"));
            display.focus(play, "LAN Squash");

            play.await("an earlier rival", () -> {
                display.xdotool("key", "Left", "Return", "sleep", "1");
                return play.events("joined").stream()
                        .anyMatch(joined -> joined.get("name").asText().equals("Moonball"));
            });
        }
    }

    private static List<String> settingsOf(Run play) {
        try {
            return Files.readAllLines(play.folder().resolve("lan-squash/settings.properties"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
