package squash.launcher.gui;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.launcher.rig.Desk;
import squash.launcher.rig.Display;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Run;

/** The roles in the real launcher, clicked with a real mouse. No game's window opens here. */
@Tag("full")
class LauncherIT {
    @ParameterizedTest(name = "{0} x {1} at {2}00%")
    @CsvSource({"1024, 600, 1", "1920, 1080, 2"})
    void itFitsASmallScreenWithRoomForATitleBarAndATaskBar(int width, int height, int scale) throws IOException {
        try (var lan = Lan.offline();
                var display = new Display(width, height);
                var desk = Desk.open(lan.on(0).with("GDK_SCALE", String.valueOf(scale)), display, "launcher")) {
            desk.await("No courts yet");
            String window = display.awaitWindow(desk.run(), "LAN Squash launcher");
            BufferedImage picture = display.look(window, "launcher-" + width);

            assertThat(picture.getWidth()).isBetween(900 * scale, width - 16 * scale);
            assertThat(picture.getHeight()).isBetween(400 * scale, height - 72 * scale);
        }
    }

    @Test
    void afterAPrivateTournamentASecondIsNumberedAndATerrainIsPrivateUntilItsPassphraseIsErased() {
        try (var lan = Lan.of(2);
                var display = new Display();
                var desk = Desk.open(lan.on(1), display, "launcher")) {
            lan.on(2).squash("tournament", "--text", "--name=-v's cup", "--players", "5");
            lan.on(2).squash("tournament", "--text", "--name", "Private cup", "--players", "6");
            lan.on(2).squash("terrain", "--name=-v's court");
            // The space keeps xdotool from taking the name for an option of its own.
            desk.enter("Your name", " -v");
            desk.await("Knockout, 0 of 5 places taken");
            desk.await("Knockout, 0 of 6 places taken");
            desk.click("Tournament");
            desk.await("Rejoin -v's cup");
            desk.enter("Places", "4");
            desk.click("Private.*");
            desk.enter("Passphrase", "open sesame");
            display.screenshot("root", "launcher-second-cup");
            desk.click("Open it");
            desk.await("Knockout, 0 of 4 places taken");
            desk.await("Enter Private cup 2");
            display.awaitWindow(desk.run(), "LAN Squash tournament");
            desk.click("Stop Organising Private cup 2");
            desk.await("Dismiss Organising Private cup 2");

            desk.click("Choose a role");
            desk.click("Terrain");
            desk.await("squash terrain .* --passphrase");
            desk.click("Start the court");
            desk.await("Private court, private, 0 players");
            desk.enter("Passphrase", "x");
            display.xdotool("key", "BackSpace");
            desk.await("squash terrain .* --balls=1");
            desk.click("Start the court");
            desk.await("-v's court 2, 0 players");

            desk.click("Back");
            desk.click("Tournament");
            // The dialog is still set for a private one.
            desk.click("Private: .*");
            desk.click("Rejoin -v's cup");
            desk.await("Stop Organising -v's cup");
            display.awaitWindow(desk.run(), "LAN Squash tournament");
            assertThat(desk.sees("Knockout, 0 of 5 places taken")).isTrue();
        }
    }

    @Test
    void itOpensWithoutAMissingScreenReaderAndShowsTheResultsOfTheNameThatIsTyped(@TempDir Path home)
            throws IOException {
        Files.writeString(
                Files.createDirectories(home.resolve("lan-squash")).resolve("results.csv"),
                "player,opponent,level,result\nAnn,Cat,,won\nBob,Cat,,lost\nBob,Bot,3,won\n");
        try (var lan = Lan.offline();
                var display = new Display();
                var desk = Desk.open(
                        lan.on(0)
                                .with("XDG_CONFIG_HOME", home.toString())
                                .with(
                                        "JAVA_TOOL_OPTIONS",
                                        "-Djavax.accessibility.assistive_technologies=org.example.Missing"),
                        display,
                        "launcher")) {
            desk.enter("Your name", "Bob, whose name goes on and on");
            desk.await("cut short");
            display.screenshot("root", "launcher-long-name");
            desk.enter("Your name", "Bob");
            desk.click("Your results");

            desk.await("won 0, lost 1");
            desk.await("For another player's.*: Ann");
            display.screenshot("root", "launcher-results");
            desk.run().awaitErr("without the screen reader");
        }
    }

    @Test
    void aRecordingEndsOnceItsCourtHasGone() {
        try (var lan = Lan.of(2);
                var display = new Display();
                var desk = Desk.open(lan.on(1), display, "launcher")) {
            Run terrain = lan.on(2)
                    .squash(
                            "terrain",
                            "--bots=1",
                            "--name=Friday evening club night, on the court by the window, number 12");
            desk.click("Record Friday.*number 12");
            desk.await("running");
            display.screenshot("root", "launcher-long-court");

            terrain.stop();

            desk.await("The court has gone. Saved as .*");
            display.screenshot("root", "launcher-recording-ended");
        }
    }

    @Test
    void itSeesACourtOnAnotherHostAndJoinsItInTheChosenRoleAndColour() {
        try (var lan = Lan.of(2);
                var display = new Display();
                var desk = Desk.open(lan.on(2), display, "launcher")) {
            desk.await("No courts yet");
            Run terrain = lan.on(1).squash("terrain", "--json", "--name", "<html><b>$(hall)", "--bots", "1");

            desk.click("Choose a role");
            desk.click("<html><b>\\$\\(hall\\), 1 player");
            desk.await("red, taken");
            desk.click("Bot");
            desk.click("teal");
            desk.await("squash bot --court=\\w{8} --colour=teal");
            desk.click("Start as bot");

            JsonNode bot = terrain.awaitEvent(
                    "joined", joined -> joined.get("colour").asText().equals("teal"));
            assertThat(bot.get("bot").asBoolean()).isTrue();
            desk.await("teal, taken");
            display.screenshot("root", "launcher-joined");
            desk.click("Player");
            desk.await("squash player .* --colour=blue");

            desk.click("Stop Bot on .*");
            terrain.awaitEvent(
                    "left",
                    left -> left.get("id").equals(bot.get("id"))
                            && left.get("why").asText().equals("quit"));
            terrain.stop();
            desk.click("Back");
            desk.await("No courts yet");
            desk.await("Dismiss Bot on .*");
            display.screenshot("root", "launcher-empty");
            assertThat(desk.run().stop()).isZero();
        }
    }

    @Test
    void aHostedCourtIsChosenOpensToItsHostShowsItsAddressAndEndsEvenIfTheLauncherIsKilled() {
        try (var lan = Lan.of(2);
                var display = new Display();
                var desk = Desk.open(lan.on(1), display, "launcher", "--group-id", "3")) {
            lan.on(2).squash("terrain", "--group-id", "3", "--name", "open to all");
            desk.await("open to all, 0 players");
            desk.enter("Your name", "Ann");
            desk.click("Choose a role");
            desk.click("Terrain");
            desk.enter("Passphrase", "open sesame");
            desk.click("Start the court");
            desk.await("running · at 10.77.0.1:9030");
            Run watcher = lan.on(2).squash("watch", "10.77.0.1:9030", "--json", "--passphrase", "open sesame");
            watcher.awaitEvent("joined", joined -> joined.get("role").asText().equals("ball"));
            desk.await("Private court, private, 0 players");
            display.screenshot("root", "launcher-hosting");

            desk.click("Bot");
            desk.click("Start as bot");
            watcher.awaitEvent("joined", joined -> joined.get("bot").asBoolean());
            desk.click("Stop Bot on Private court");
            desk.await("Dismiss Bot on Private court");
            // Its row has moved below the court's, and has kept the keyboard.
            desk.awaitFocusOn("Dismiss Bot on Private court");
            desk.await("It ended with no result.");
            desk.click("Back");
            display.screenshot("root", "launcher-running");

            desk.run().kill();
            watcher.awaitErr("the court has ended");
        }
    }

    @Test
    void aCourtAtAnAddressRefusesAWrongPassphraseInTheDialogAndClosingLeavesNoOrphan() {
        try (var lan = Lan.of(2);
                var display = new Display();
                var desk = Desk.open(lan.on(2), display, "launcher")) {
            Run terrain = lan.on(1)
                    .squash("terrain", "--json", "--port", "7799", "--name", "club", "--passphrase", "open sesame");
            desk.enter("Host's address", "10.77.0.1:7799\n");
            desk.await("club, private.*");
            desk.click("Choose a role");
            desk.click("Ball");
            desk.click("Start as ball");

            desk.enter("Passphrase", "open barley\n");
            desk.await("That is not its passphrase.*");
            desk.click("Show");
            display.screenshot("root", "launcher-refused");
            assertThat(desk.run().handle().descendants()).isEmpty();
            desk.enter("Passphrase", "open sesame\n");
            terrain.awaitEvent("joined");

            List<ProcessHandle> children = desk.run().handle().descendants().toList();
            desk.click("Your name");
            desk.awaitFocus();
            display.xdotool("key", "ctrl+q");
            desk.await("• +Ball on club");
            display.screenshot("root", "launcher-closing");
            desk.click("Stop and close");
            assertThat(desk.run().awaitExit()).isZero();
            assertThat(children).hasSize(1).noneMatch(ProcessHandle::isAlive);
        }
    }
}
