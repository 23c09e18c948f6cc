package squash.launcher.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import squash.launcher.results.TournamentFiles;
import squash.launcher.rig.Desk;
import squash.launcher.rig.Display;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Run;

/** The shortest tournament, between real processes. */
@Tag("full")
class TournamentIT {
    /** A game needs two clear points. This draw has the strong bot in both matches, so that neither is close. */
    private static final String SEED = "--seed=10";

    @Test
    void itEndsWithoutItsOrganiserAndTheBoardAgrees() {
        try (var lan = Lan.of(3)) {
            Run organiser = lan.on(1)
                    .squash(
                            "tournament",
                            "--json",
                            "--name=cup",
                            "--players=3",
                            "--bots=2",
                            "--skill=1",
                            "--points=1",
                            "--games=1",
                            SEED);
            Run board = lan.on(2).squash("board", "--json");
            board.awaitEvent("entries");
            Run ann = lan.on(3).squash("bot", "--json", "--tournament=cup", "--name=ann", "--skill=5", SEED);
            ann.awaitEvent("entries", entries -> entries.get("started").asBoolean());

            organiser.kill();

            awaitTheChampion(ann);
            assertThat(ann.awaitExit()).isZero();
            board.awaitEvent("champion");
            assertThat(board.stop()).isZero();
            assertThat(ann.events("takeover"))
                    .anyMatch(takeover -> takeover.get("role").asText().equals("steward"));
            assertThat(newsOf(ann))
                    .hasSize(3)
                    .noneMatch(result -> result.path("walkover").asBoolean())
                    .isEqualTo(newsOf(board));
            assertThat(board.events("board"))
                    .filteredOn(shown -> shown.at("/courts/0/players").size() == 2)
                    .isNotEmpty()
                    .allSatisfy(shown -> assertThat(shown.get("matches"))
                            .anyMatch(row -> row.path("court").equals(shown.at("/courts/0/court"))));
        }
    }

    @Test
    void anEntrantWhoseLinkDropsKeepsItsPlaceFromANamesakeElsewhere() {
        try (var lan = Lan.of(3)) {
            lan.on(1).squash("tournament", "--json", "--name=cup", "--players=4", "--bots=3", "--skill=1");
            Run north = lan.on(2).squash("bot", "--json", "--tournament=cup", "--name=north", "--skill=5");
            JsonNode seat = north.awaitEvent("ready").get("id");

            lan.sh("unplug 2");
            Run other = lan.on(3).squash("bot", "--json", "--tournament=cup", "--name=north");
            assertThat(other.awaitExit()).isOne();
            int strikes = north.events("strike").size();
            lan.sh("plug 2");

            assertThat(other.err()).last().asString().contains("is kept for the machine and account that entered it");
            north.await("it plays on", () -> north.events("strike").size() > strikes + 2);
            assertThat(north.events("ready")).allMatch(ready -> ready.get("id").equals(seat));
        }
    }

    @Test
    void typedOrdersRunItAndItIsResumedFromItsFileWhenEveryMachineHasDied() throws IOException {
        try (var lan = Lan.of(3)) {
            Run organiser = lan.on(1)
                    .withAKeyboard()
                    .squash("tournament", "--json", "--name=cup", "--bots=3", "--plate", "--points=99");
            Run ann = lan.on(2).squash("bot", "--json", "--tournament=cup", "--name=an");
            ann.awaitEvent("entries");
            Stream.of("pause", "rename an = ann", "seed ann = 1", "seed Bot 1 = 2", "", "award bob", "award ann")
                    .forEach(organiser::type);

            ann.awaitEvent("result");
            organiser.type("undo ann");
            ann.awaitEvent("undone");
            organiser.type("award ann");
            organiser.awaitErr("not done: nobody has entered as \"bob\"");
            Path file = keptBy(organiser);
            organiser.await(
                    "both results",
                    () -> organiser.events("result").size() == 2
                            && Files.readString(file).contains(",ann,0,0,0,0,yes"));
            assertThat(organiser.events("undone")).singleElement().satisfies(undone -> assertThat(
                            undone.at("/players/0").asText())
                    .isEqualTo("ann"));
            organiser.kill();
            ann.kill();

            Run again = lan.on(3).withAKeyboard().squash("tournament", "--json", "--resume", file.toString());
            Run back = lan.on(3).squash("bot", "--json", "--tournament=cup", "--name=ann");
            back.awaitEvent("result");
            Stream.of("award Bot 1", "award ann", "withdraw Bot 2").forEach(again::type);

            assertThat(back.awaitEvent("champion").get("name").asText()).isEqualTo("ann");
            assertThat(again.awaitExit()).isZero();
            Run board = lan.on(1).squash("board", "--json", keptBy(again).toString());
            assertThat(board.awaitExit()).isZero();
            assertThat(newsOf(board)).hasSize(5).containsExactlyInAnyOrderElementsOf(newsOf(back));
        }
    }

    @Test
    void theLauncherResumesOneThatIsKeptAndOffersItToSeveral() {
        try (var lan = Lan.of(1);
                var display = new Display();
                var desk = Desk.open(lan.on(1), display, "launcher")) {
            Run first = lan.on(1)
                    .with("XDG_CONFIG_HOME", desk.run().folder().toString())
                    .squash("tournament", "--text", "--name=cup", "--players=3", "--bots=3", "--points=99");
            first.awaitErr("the tournament is kept in");
            desk.await("Enter cup");
            assertThat(first.stop()).isZero();

            desk.run().await("the end of its card", () -> !desk.sees("Enter cup"));

            desk.click("Tournament");
            desk.click("Short games");
            desk.await("With 16: about 15 min with a screen each.*");
            display.screenshot("root", "launcher-cup");
            desk.click("Earlier ones.*");
            desk.await("Resume");
            display.screenshot("root", "launcher-earlier-cups");
            desk.click("Resume");
            String board = display.awaitWindow(desk.run(), "LAN Squash tournament");
            display.xdotool("windowunmap", board);
            desk.await("Stop Organising cup");
            desk.click("Several for cup");
            desk.click("2");
            desk.await("Player 2");
            display.screenshot("root", "launcher-several");
        }
    }

    @Test
    void aClickOnANameOnTheBoardOffersItsOrders() {
        try (var lan = Lan.of(1);
                var display = new Display();
                var desk = Desk.open(lan.on(1), display, "tournament", "--bots=6", "--players=6", "--points=99")) {
            desk.click("Pause");
            desk.await("Resume");
            desk.awaitFocusOn("Resume");

            // The lower half of the first round's second match. A menu is a window that only the keys can be aimed at.
            display.xdotool(
                    "mousemove",
                    "--window",
                    display.awaitWindow(desk.run(), "LAN Squash tournament"),
                    "120",
                    "345",
                    "click",
                    "1");
            desk.run().await("the menu", () -> !desk.sees(Pattern.quote("(focus)") + "Resume"));
            display.xdotool("key", "Up", "key", "Return");
            desk.click("Withdraw");

            desk.run().awaitOut("Withdrawn: Bot");
            desk.run().awaitOut("by a walkover");
        }
    }

    private static Path keptBy(Run run) {
        run.awaitErr("the tournament is kept in");
        return new TournamentFiles(run.folder().resolve("lan-squash/tournaments"))
                .all()
                .get(0);
    }

    /** A rally at a time, since a match may take any number of them. */
    private static void awaitTheChampion(Run entrant) {
        while (entrant.events("champion").isEmpty()) {
            int before = entrant.events("call").size();
            entrant.await(
                    "another call, or the champion",
                    () -> entrant.events("call").size() > before
                            || !entrant.events("champion").isEmpty());
        }
    }

    private static List<JsonNode> newsOf(Run run) {
        return run.events("result", "champion").stream()
                .<JsonNode>map(event -> event.<ObjectNode>deepCopy().without("t"))
                .toList();
    }
}
