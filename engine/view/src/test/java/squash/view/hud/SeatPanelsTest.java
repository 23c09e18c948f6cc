package squash.view.hud;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.sim.court.Look;
import squash.sim.player.Shot;
import squash.sim.rules.Setup;
import squash.view.hud.draw.CardPlace;
import squash.view.input.Bindings;
import squash.view.input.SharedScreen;
import squash.view.settings.Action;
import squash.view.settings.Key;
import squash.view.settings.OwnLook;
import squash.view.settings.Settings;

/** What a screen says to several people. */
final class SeatPanelsTest {
    @TempDir
    private Path home;

    @Test
    void eachHasAPanelWithTheirOwnKeysReadinessAndPlace() {
        var screen = new SharedScreen(Setup.match(11, 2, Setup.Bounce.LIVELY), 3, WindowlessHud.SETTINGS);
        var hud = new WindowlessHud(List.of(new SeatPanels(screen.people::seated)));

        screen.type("Enter");
        assertThat(panels(screen, hud))
                .containsSubsequence(
                        "north | R | when ready",
                        "Space | drive",
                        "south | Ready | Arrows",
                        "Slash | drive",
                        "east | Press a gamepad");

        screen.plug(0, "pad");
        screen.press("Pad A", 0);
        screen.type("R");
        screen.run(4);
        assertThat(panels(screen, hud))
                .isIn(
                        "north | Serve | Space | south | east | Next on court",
                        "north | south | Serve | Slash | east | Next on court");

        screen.unplug(0);
        assertThat(panels(screen, hud)).endsWith("east | Plug the gamepad in");
    }

    @Test
    void theRoomIsToldByName() {
        var screen = new SharedScreen(Setup.match(11, 2, Setup.Bounce.LIVELY), 2, WindowlessHud.SETTINGS);
        var hud = WindowlessHud.of(screen.court, false);
        screen.type("R", "Enter");
        while (screen.court.board().callCount() == 0) {
            screen.run(0.5);
        }
        screen.run(0.1);

        hud.frame(screen.moment().forTheRoom().court(), screen.now(), 0.1);

        assertThat(hud.at(CardPlace.BANNER)).containsPattern("Point to (north|south)");
    }

    @Test
    void theMenuAddsAPlayerChangesALookRebindsAHalfAndLetsSomeoneGo() {
        Settings settings = Settings.load(home.resolve("settings.properties"), System.err::println);
        var screen = new SharedScreen(Setup.match(11, 2, Setup.Bounce.LIVELY), 1, settings);
        var menu = new Menu(
                settings,
                layout -> new KeyPage(settings, new Bindings(settings, Key::name), Action.Use.PLAY, layout),
                Optional.empty(),
                Optional.of(new PlayerPages(screen, screen.people, settings, Optional.empty(), screen::moment)),
                Optional.empty(),
                List::of,
                screen::moment,
                () -> {});

        work(menu, screen, "Esc Down Enter Down Enter");
        assertThat(menu.piece(688).toString()).contains("north", "Left keys", "south", "Right keys");

        work(menu, screen, "Up Enter Down Down Down Down Down Down Right Esc");
        Look changed = Look.of("north").with("left-handed");
        assertThat(screen.restyled).isEqualTo(Map.of(0, changed));
        assertThat(OwnLook.of("another name", settings)).isEqualTo(changed);

        work(menu, screen, "Down Enter Up Up Up Enter Down Down Down Down Enter Space Esc");
        screen.type("Space");
        assertThat(screen.seats()).map(seat -> screen.intentAt(seat).shot()).containsExactly(null, Shot.DRIVE);
        screen.type("Slash");
        assertThat(screen.seats()).map(seat -> screen.intentAt(seat).shot()).containsExactly(Shot.DRIVE, null);
        assertThat(settings.get(Action.DRIVE.keys()))
                .isEqualTo(Action.DRIVE.keys().fallback());

        work(menu, screen, "Up Up Enter");
        assertThat(screen.seats()).containsExactly(0);

        work(menu, screen, "Down Enter Enter");
        assertThat(menu.piece(688).toString()).contains("south", "Plays with");
        screen.remove(1);
        screen.run(0.1);
        assertThat(menu.piece(688).toString()).as("once its player has gone").contains("Players here");
        work(menu, screen, "Esc");
        assertThat(menu.piece(688).toString()).contains("Resume");
    }

    private static void work(Menu menu, SharedScreen screen, String keys) {
        for (String name : keys.split(" ", -1)) {
            menu.work(WindowlessHud.touch(name), Optional.empty());
            screen.run(0.1);
        }
    }

    private static String panels(SharedScreen screen, WindowlessHud hud) {
        screen.run(0.2);
        hud.frame(screen.state(), screen.now(), 0.1);
        return hud.at(CardPlace.SEATS);
    }
}
