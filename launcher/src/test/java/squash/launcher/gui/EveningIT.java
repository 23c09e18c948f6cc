package squash.launcher.gui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import squash.launcher.rig.Desk;
import squash.launcher.rig.Display;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;

/** An evening with no terminal: three people, each with a launcher and the game's window on a display of their own. */
@Isolated("a window that is drawn in software takes every core")
@Tag("full")
class EveningIT {
    private static final String PASSPHRASE = "open sesame";
    private static final String GAME = "LAN Squash";
    private static final Color BOARD_CARD = new Color(0x1F2740);

    @Test
    void aPrivateMatchOutlivesItsHostAndIsFollowedByItsReplayARoundAndATournament() throws IOException {
        try (var lan = Lan.of(4);
                var annsScreen = new Display();
                var bobsScreen = new Display();
                var catsScreen = new Display();
                var ann = Desk.open(lan.on(1), annsScreen, "launcher");
                var bob = Desk.open(lan.on(2), bobsScreen, "launcher");
                var cat = Desk.open(lan.on(3), catsScreen, "launcher")) {
            Machine dan = lan.on(4).with("SQUASH_PASSPHRASE", PASSPHRASE);
            for (Desk desk : List.of(ann, bob, cat)) {
                Path folder = Files.createDirectories(desk.run().folder().resolve("lan-squash"));
                Files.writeString(folder.resolve("settings.properties"), "quality=low\n");
            }
            Run court = dan.squash("watch", "--json");
            hostAndJoin(ann, bob, court);
            bob.click("Record Private court");
            File recording = bob.run()
                    .folder()
                    .resolve("lan-squash/recordings/Private court 1.pcap")
                    .toFile();
            bob.run().await("the first packets in the recording", () -> recording.length() > 1000);
            playAPoint(ann, bob, court);
            Run bot = moreGuestsArrive(cat, dan);
            theHostLeaves(ann, bob, court);
            cat.click("Stop Playing on Private court");
            hostEveryoneAtOnce(cat);
            openTheRecording(bob);
            bot.close();
            playARound(cat, dan);
            aTournamentBegins(cat, bob);
        }
    }

    private static void hostAndJoin(Desk ann, Desk bob, Run court) {
        ann.enter("Your name", "Ann");
        ann.click("Host a game");
        ann.click("Private.*");
        ann.enter("Passphrase", PASSPHRASE);
        picture(ann, "host");
        ann.click("Start");
        bob.enter("Your name", "Bob");
        setAside(ann);
        bob.click("Join Private court");
        bob.enter("Passphrase", PASSPHRASE);
        bob.click("Go in");
        setAside(bob);
        court.awaitEvent("joined", joined -> joined.get("name").asText().equals("Bob"));
        bob.await("Private court, private, 2 players");
        assertThat(List.of(ann.clicks(), bob.clicks())).allMatch(clicks -> clicks <= 5);
    }

    private static void playAPoint(Desk ann, Desk bob, Run court) {
        List<Desk> both = List.of(ann, bob);
        both.forEach(desk -> desk.display().focus(desk.run(), GAME));
        court.await("a point", () -> {
            both.forEach(desk ->
                    desk.display().xdotool("key", "Return", "keydown", "space", "sleep", "0.3", "keyup", "space"));
            return court.events("call").stream()
                    .anyMatch(call -> !call.get("winner").isNull());
        });
        picture(bob, "match");
    }

    /** Play leads the third to the only court there is. The fourth is a bot, which spares a window. */
    private static Run moreGuestsArrive(Desk cat, Machine dan) {
        cat.enter("Your name", "Cat");
        cat.click("Play");
        cat.enter("Passphrase", PASSPHRASE + "\n");
        setAside(cat);
        cat.await("Waiting: \\w+");
        Run bot = dan.squash("bot", "--name", "Dan");
        cat.await("Waiting: \\w+, then \\w+");
        picture(cat, "queue");
        return bot;
    }

    private static void theHostLeaves(Desk ann, Desk bob, Run court) {
        ann.click("Your name");
        ann.awaitFocus();
        ann.display().xdotool("key", "ctrl+q");
        ann.await("• +Hosting Private court");
        ann.click("Stop and close");
        assertThat(ann.run().awaitExit()).isZero();
        court.awaitEvent("takeover", takeover -> takeover.get("role").asText().equals("terrain"));
        bob.await("Private court, private, 3 players");
        bob.await("10\\.77\\.0\\.[234].*");
        picture(bob, "host-gone");
    }

    private static void openTheRecording(Desk bob) {
        bob.click("Stop Recording Private court");
        bob.click("Stop Playing on Private court");
        bob.await("Bob won by a walkover\\.");
        bob.await("Saved as \"Private court 1\"");
        bob.click("Open a recording");
        bob.click("Private court 1");
        picture(bob, "recordings");
        bob.click("Replay");
        String replay = setAside(bob);
        bob.run().await("the court's floor in the replay", () -> shareOfTheFoot(bob, replay, EveningIT::isWood) > 0.02);
        picture(bob, "replay");
        bob.click("Stop Replay of .*");
        bob.click("Open a recording");
        bob.click("Report");
        bob.await(".*, the longest of \\d+ shots?.*");
        picture(bob, "report");
        bob.click("Log");
        bob.awaitFocus();
        bob.display().xdotool("key", "Escape");
    }

    private static void hostEveryoneAtOnce(Desk cat) {
        cat.await("Dismiss Playing on Private court");
        cat.click("Host a game");
        cat.click("Everyone at once");
        cat.await("120");
        cat.enter("Seconds", "5");
        picture(cat, "everyone");
        cat.click("Start");
        setAside(cat);
    }

    /** Its court is numbered, since the first was still there when it opened. */
    private static void playARound(Desk cat, Machine dan) {
        Run court = dan.squash("watch", "--json", "--court", "Private court 2");
        cat.display().focus(cat.run(), GAME);
        court.await("the end of a round", () -> {
            cat.display().xdotool("key", "Return", "keydown", "space", "sleep", "0.5", "keyup", "space");
            return !court.events("round").isEmpty();
        });
        picture(cat, "podium");
        cat.click("Stop Hosting Private court 2");
        cat.await("Round \\d+ (to|is shared by) .*");
    }

    /** It is private, as the evening has been, and neither is asked for the passphrase again. */
    private static void aTournamentBegins(Desk cat, Desk bob) {
        cat.click("Tournament");
        cat.enter("Places", "3");
        cat.enter("Bots", "2");
        picture(cat, "organise");
        cat.click("Open it");
        bob.await("Knockout, 2 of 3 places taken");
        bob.click("Enter Private cup");
        bob.await("Bot 1, Bot 2, Bob");
        bob.await("Knockout, under way.*");
        picture(bob, "tournament");
        String board = cat.display().awaitWindow(cat.run(), "LAN Squash tournament");
        // The places of the entrants, which it shows first, are all at the top.
        cat.run().await("the draw on the board", () -> shareOfTheFoot(cat, board, BOARD_CARD::equals) > 0.1);
        picture(cat, "board");
    }

    /** Waits for the game's window, and makes it small: cheap to draw, and clear of the launcher. */
    private static String setAside(Desk desk) {
        String window = desk.display().awaitWindow(desk.run(), GAME);
        desk.display().xdotool("windowsize", window, "384", "216", "windowmove", window, "0", "0");
        return window;
    }

    /** How much of the lowest third of a window has such a colour. */
    private static double shareOfTheFoot(Desk desk, String window, Predicate<Color> wanted) throws IOException {
        BufferedImage image = desk.display().look(window, "evening-window");
        int rows = image.getHeight() / 3;
        int[] pixels = image.getRGB(0, 2 * rows, image.getWidth(), rows, null, 0, image.getWidth());
        return IntStream.of(pixels).mapToObj(Color::new).filter(wanted).count() / (double) pixels.length;
    }

    /** Nothing in the launcher, which shows through a window that is not yet drawn, has this hue. */
    private static boolean isWood(Color colour) {
        float[] hsb = Color.RGBtoHSB(colour.getRed(), colour.getGreen(), colour.getBlue(), null);
        return hsb[0] > 0.06 && hsb[0] < 0.12 && hsb[1] > 0.25 && hsb[2] > 0.6;
    }

    private static void picture(Desk desk, String title) {
        desk.display().screenshot("root", "evening-" + title);
    }
}
