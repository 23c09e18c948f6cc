package squash.launcher.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import squash.launcher.results.ResultsFile;
import squash.launcher.results.TournamentFiles;
import squash.launcher.rig.Desk;
import squash.launcher.rig.Display;
import squash.launcher.rig.Handset;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Standing;
import squash.view.hud.draw.Style;

/**
 * The evening of the organiser's page, with a house bot so that the draw has byes, through the board, the game's real
 * windows and a real browser.
 */
@Isolated("a window that is drawn in software takes every core")
@Tag("full")
class ClubNightIT {
    private static final Pattern INVITATION = Pattern.compile("http://\\S+/");
    private static final String GAME = "LAN Squash";

    /** A laptop, and the game's window on it. */
    private record Laptop(Display display, Run run) {
        static Laptop open(Machine machine, Display display, String... names) throws IOException {
            Path config = Files.createTempDirectory(Machine.TARGET, "laptop");
            Files.writeString(
                    Files.createDirectories(config.resolve("lan-squash")).resolve("settings.properties"),
                    "quality=low\n");
            Stream<String> play = Stream.of("play", "--json", "--tournament=club");
            Run run = machine.with(display)
                    .with("XDG_CONFIG_HOME", config.toString())
                    .squash(Stream.concat(play, Stream.of(names).map(name -> "--name=" + name))
                            .toArray(String[]::new));
            return new Laptop(display, run);
        }

        /** A large window is for a picture, and a small one is cheap to draw. */
        void resize(int width, int height) {
            String window = display.focus(run, GAME);
            display.xdotool(
                    "windowsize",
                    window,
                    String.valueOf(width),
                    String.valueOf(height),
                    "windowmove",
                    window,
                    "0",
                    "0");
        }

        /** Both are ready, and whoever has the ball serves. Nobody goes to meet it. */
        void play() {
            display.xdotool(
                    "key", "r", "key", "Return", "keydown", "space", "keydown", "slash", "sleep", "0.3", "keyup",
                    "space", "keyup", "slash");
        }
    }

    @Test
    void fivePeopleOnTwoLaptopsAndAPhoneReachAChampionAndAFile() throws IOException {
        try (var lan = Lan.of(4);
                var television = new Display();
                var first = new Display();
                var second = new Display();
                var desk = Desk.open(
                        lan.on(1).withAKeyboard(),
                        television,
                        "tournament",
                        "--name=club",
                        "--plate",
                        "--invite",
                        "--points=1",
                        "--games=1",
                        "--bots=1",
                        "--skill=1");
                var phone = new Handset(lan.on(4), desk.run())) {
            Run organiser = desk.run();
            Laptop anns = Laptop.open(lan.on(2), first, "ann", "bbo");
            Laptop cats = Laptop.open(lan.on(3), second, "cat");
            List<Laptop> laptops = List.of(anns, cats);
            laptops.forEach(laptop -> laptop.resize(800, 450));
            phone.open(organiser.awaitValue(
                    "the invitation", () -> Stream.concat(organiser.out().stream(), organiser.err().stream())
                            .flatMap(line -> INVITATION.matcher(line).results())
                            .map(MatchResult::group)
                            .findFirst()));
            phone.join("eve", "teal");
            organiser.awaitOut("with 5 entrants");
            obey(organiser, "rename bbo = bob", "seed ann = 1", "seed eve = 2", "seed cat = 3", "seed bob = 4");
            picture(anns, "waiting");
            television.screenshot("root", "club-entrants");

            desk.click("Start now");
            organiser.awaitOut("Next: bob (on ann's laptop) and Bot 1");
            phone.await("Next: bob (on ann's laptop) and Bot 1");
            phone.screenshot("club-phone-next");
            picture(anns, "next");
            anns.resize(384, 216);
            comeLate(cats, organiser);
            television.screenshot("root", "club-draw");
            obey(organiser, "withdraw Bot 1", "withdraw bob");

            picture(cats, "pair");
            cats.resize(384, 216);
            playToTheEnd(laptops, phone);
            JsonNode champion = cats.run().awaitEvent("champion");
            laptops.forEach(laptop -> laptop.resize(800, 450));
            cats.run().await("the podium", () -> showsThePodium(cats));
            television.screenshot("root", "club-champion");
            phone.await("the champion of club");
            phone.screenshot("club-phone");

            assertThat(anns.run().awaitEvent("champion").get("standings")).isEqualTo(champion.get("standings"));
            assertThat(organiser.stop()).isZero();
            checkTheFile(organiser, champion);
            assertThat(new ResultsFile(organiser.folder().resolve("lan-squash/results.csv"))
                            .records(complaint -> fail(complaint)))
                    .isNotEmpty()
                    .allMatch(row -> row.isOf("eve"));
        }
    }

    /** He types his name in the menu of a laptop, and rubs out a slip. */
    private static void comeLate(Laptop laptop, Run organiser) {
        for (String key : List.of("Escape", "Down", "s", "Return", "Up", "w", "space")) {
            laptop.display().xdotool("key", key, "sleep", "0.7");
        }
        laptop.display().xdotool("key", "d", "a", "s", "BackSpace", "n");
        picture(laptop, "menu");
        laptop.display().xdotool("key", "Return");
        organiser.awaitOut("with 6 entrants");
        laptop.run().awaitOut("\"dan\"");
        laptop.display().xdotool("key", "Escape", "sleep", "1", "key", "Escape");
    }

    /** A call at a time, since a match may take any number of them. */
    private static void playToTheEnd(List<Laptop> laptops, Handset phone) {
        Run first = laptops.get(0).run();
        while (first.events("champion").isEmpty()) {
            int before = news(laptops);
            first.await("another call or result", () -> {
                laptops.forEach(Laptop::play);
                phone.tapIfThere("Ready");
                phone.tapIfThere("Drive");
                return news(laptops) > before || !first.events("champion").isEmpty();
            });
        }
    }

    private static void checkTheFile(Run organiser, JsonNode champion) {
        Draw kept = Draw.of(
                TournamentFiles.read(new TournamentFiles(organiser.folder().resolve("lan-squash/tournaments"))
                        .all()
                        .get(0)
                        .toString()));
        assertThat(Standing.tableOf(kept).get(0).name())
                .isEqualTo(champion.get("name").asText());
        assertThat(kept.tournament().names()).containsExactlyInAnyOrder("ann", "bob", "cat", "dan", "eve", "Bot 1");
        assertThat(kept.tournament().names()).allSatisfy(name -> assertThat(kept.decided())
                .filteredOn(match -> match.has(name))
                .hasSizeGreaterThan(1));
        assertThat(kept.decided()).allMatch(match -> match.isWalkover() == (match.has("Bot 1") || match.has("bob")));
    }

    private static void obey(Run organiser, String... lines) {
        for (String line : lines) {
            organiser.type(line);
            organiser.awaitErr("done: " + line);
        }
    }

    private static int news(List<Laptop> laptops) {
        return laptops.stream()
                .mapToInt(laptop -> laptop.run().events("call", "result").size())
                .sum();
    }

    /** Its highest step is the only great patch of gold. */
    private static boolean showsThePodium(Laptop laptop) throws IOException {
        BufferedImage image = laptop.display().look(laptop.display().awaitWindow(laptop.run(), GAME), "club-podium");
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return IntStream.of(pixels).filter(pixel -> pixel == Style.GOLD).count() > pixels.length / 100;
    }

    private static void picture(Laptop laptop, String title) {
        laptop.display().screenshot(laptop.display().awaitWindow(laptop.run(), GAME), "club-" + title);
    }
}
