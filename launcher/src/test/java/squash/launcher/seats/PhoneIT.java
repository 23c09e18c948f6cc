package squash.launcher.seats;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import squash.launcher.rig.Desk;
import squash.launcher.rig.Display;
import squash.launcher.rig.Handset;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;

/** Real browsers on other hosts, with touch screens, against the real jar. */
@Isolated("a browser and a window that is drawn in software take every core")
@Tag("full")
class PhoneIT {
    @Test
    void aPhoneScansTheWindowsCodeAndPlaysAMatchAgainstTheKeyboard() throws IOException {
        Machine.assumeInstalled("zbarimg");
        try (var lan = Lan.of(2);
                var display = new Display(1280, 720)) {
            Run play = lan.on(1)
                    .with(display)
                    .squash("play", "--json", "--invite", "--name=north", "--points=2", "--games=1");
            try (var phone = new Handset(lan.on(2), play)) {
                String url = play.awaitEvent("invite").get("url").asText();
                String window = display.focus(play, "LAN Squash");
                play.await("a code that can be read", () -> scan(display.screenshot(window, "invite-window"))
                        .equals(List.of(url)));
                assertThat(url).matches("http://10\\.77\\.0\\.1:9000/[a-z2-9]{10}/");

                phone.open(url);
                phone.join("south", "teal");
                JsonNode south = awaitJoined(play, "south");
                assertThat(south.get("colour").asText()).isEqualTo("teal");
                phone.tap("Ready");
                phone.await("Waiting for north to be ready");
                phone.screenshot("phone-knock-up");

                // The keyboard only serves: if it returned too, two clear points could take any time.
                // The phone holds Drive, which serves and returns.
                play.await("the end of the match", () -> {
                    phone.keepHolding("Drive");
                    if (play.events("call").isEmpty()) {
                        display.xdotool("key", "Return");
                    }
                    if (isBetweenRallies(play)) {
                        display.xdotool("key", "space", "sleep", "0.3");
                    }
                    return phone.words().contains(" the match");
                });
                phone.screenshot("phone-match-over");
                assertThat(play.events("strike"))
                        .anyMatch(strike -> strike.get("rally").asInt() > 0 && isBy(strike, south));

                display.xdotool("key", "Escape", "sleep", "0.5", "key", "Down", "key", "Return");
                play.await("the code in the menu", () -> scan(display.screenshot(window, "invite-menu"))
                        .equals(List.of(url)));
                display.xdotool("key", "Up", "key", "Return");
                phone.await("The invitation has ended");
                play.awaitEvent("left", left -> left.get("id").equals(south.get("id")));
            }
        }
    }

    @Test
    void twoPhonesPlayAtOnceAndEachKeepsItsSeatThroughAReloadAndAnAbsence() throws IOException {
        try (var lan = Lan.of(3)) {
            Run terrain = lan.on(1)
                    .squash("terrain", "--json", "--invite", "--balls=2", "--round=600", "6", "6.4", "9.75", "5.64");
            try (var east = new Handset(lan.on(2), terrain);
                    var west = new Handset(lan.on(3), terrain)) {
                String url = terrain.awaitEvent("invite").get("url").asText();
                east.open(url);
                east.join("<b>east</b>", "orange");
                JsonNode joined = awaitJoined(terrain, "<b>east</b>");
                west.open(url);
                tryATakenName(west);
                west.join("west", "blue");
                JsonNode other = awaitJoined(terrain, "west");
                west.await("<b>east</b>");

                chooseTapsWithTheLeftThumb(west);
                east.tap("Ready");
                runToTheLeftWall(east, joined, terrain);
                terrain.await("a strike", () -> {
                    east.keepHolding("Drive");
                    return terrain.events("strike").stream().anyMatch(strike -> isBy(strike, joined));
                });
                east.screenshot("phone-round");
                east.reload();
                terrain.await("a strike by taps", () -> {
                    if (!"true".equals(west.control("Drive").getDomAttribute("aria-pressed"))) {
                        west.tap("Drive");
                    }
                    return terrain.events("strike").stream().anyMatch(strike -> isBy(strike, other));
                });

                east.control("Drive");
                terrain.await(
                        "east's points, after the reload", () -> east.words().matches("(?s).*<b>east</b>\\s+[1-9].*"));

                west.open("about:blank");
                terrain.awaitEvent("left", left -> left.get("id").equals(other.get("id")));
                int before = terrain.events("joined").size();
                west.open(url);
                terrain.await(
                        "west's return",
                        () -> terrain.events("joined").size() > before
                                && west.words().matches("(?s).*west\\s+[1-9].*"));
                assertThat(west.control("Drive").getRect().x)
                        .isLessThan(west.control("Stick").getRect().x);
                assertThat(terrain.events("left"))
                        .allMatch(left -> left.get("why").asText().equals("silent"));
                assertThat(terrain.events("joined"))
                        .filteredOn(event -> event.get("role").asText().equals("player"))
                        .map(event -> event.get("id"))
                        .containsOnly(joined.get("id"), other.get("id"));

                lookAtEachSize(west);
                assertThat(west.script("return isSecureContext")).isEqualTo(false);

                terrain.handle().destroy();
                Awaitility.await().atMost(Duration.ofSeconds(60)).until(() -> east.words()
                        .contains("The host has gone"));
                east.screenshot("phone-host-gone");
            }
        }
    }

    private static void tryATakenName(Handset phone) throws IOException {
        phone.join("<B>EAST</B>", "blue");
        phone.await("The name “<B>EAST</B>” is taken");
        phone.screenshot("phone-name-taken");
    }

    private static void chooseTapsWithTheLeftThumb(Handset phone) throws IOException {
        phone.tap("Menu");
        phone.tap("Tap instead of holding");
        phone.tap("Shots on the left");
        phone.screenshot("phone-menu");
        phone.tap("Resume");
    }

    private static void runToTheLeftWall(Handset phone, JsonNode joined, Run terrain) {
        phone.press(1, "Stick");
        phone.slide(1, -60, 0);
        terrain.awaitEvent(
                "status",
                status -> status.get("players")
                                .path(joined.get("id").asText())
                                .path(0)
                                .asDouble()
                        < -2.5);
        phone.lift(1);
    }

    private static void lookAtEachSize(Handset phone) throws IOException {
        phone.resize(640, 360);
        phone.screenshot("phone-sideways");
        phone.resize(1024, 768);
        phone.screenshot("tablet-sideways");
        phone.resize(768, 1024);
        phone.screenshot("tablet");
    }

    private static JsonNode awaitJoined(Run host, String name) {
        return host.awaitEvent("joined", joined -> joined.get("name").asText().equals(name));
    }

    private static boolean isBetweenRallies(Run play) {
        int called = play.events("call").stream()
                .mapToInt(call -> call.get("rally").asInt())
                .max()
                .orElse(0);
        return play.events("strike").stream()
                .noneMatch(strike -> strike.get("rally").asInt() > called);
    }

    private static boolean isBy(JsonNode strike, JsonNode joined) {
        return strike.get("player").equals(joined.get("id"));
    }

    private static List<String> scan(Path picture) {
        try (Run zbar = Machine.local().exec("zbarimg", "--quiet", "--raw", "--nodbus", picture.toString())) {
            zbar.awaitExit();
            return zbar.out();
        }
    }

    @Test
    void aPhoneScansTheBoardEntersTheTournamentAndIsShownTheStandings() throws IOException {
        Machine.assumeInstalled("zbarimg");
        try (var lan = Lan.of(2);
                var display = new Display();
                var desk = Desk.open(
                        lan.on(1),
                        display,
                        "tournament",
                        "--invite",
                        "--name=Club cup",
                        "--bots=3",
                        "--points=1",
                        "--games=1",
                        "--skill=1");
                var phone = new Handset(lan.on(2), desk.run())) {
            Run organiser = desk.run();
            String board = display.awaitWindow(organiser, "LAN Squash tournament");
            organiser.await("a code that can be read", () -> !scan(display.screenshot(board, "invite-board"))
                    .isEmpty());
            phone.open(scan(display.screenshot(board, "invite-board")).get(0));
            phone.join("south", "teal");
            phone.await("You have entered Club cup");
            phone.screenshot("phone-entered");
            organiser.await("a court to knock up on", () -> {
                phone.tapIfThere("Knock up");
                return phone.has("Standings");
            });
            phone.screenshot("phone-knock-up");

            desk.click("Start now");
            phone.await("Semi-final against");
            phone.tap("Ready");
            phone.screenshot("phone-semi-final");
            phone.await("Semi-final: ");
            if (phone.words().contains("You beat")) {
                // Or the final would take the place of the standings.
                desk.click("Pause");
            }
            organiser.await("the result", () -> phone.words().matches("(?s).*south\\s+won (0, lost 1|1, lost 0).*"));
            phone.screenshot("phone-standings");
        }
    }
}
