package squash.view.hud;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Wishes;
import squash.sim.rules.Setup;
import squash.view.feed.Playhead;
import squash.view.feed.SoloControls;
import squash.view.hud.draw.Piece;
import squash.view.input.Bindings;
import squash.view.input.FrameInput;
import squash.view.settings.Action;
import squash.view.settings.Key;
import squash.view.settings.Setting;
import squash.view.settings.Settings;

class MenuTest {
    private static final double ROOM = 688;

    private final OfflineCourt court = new OfflineCourt(Setup.match(11, 2, Setup.Bounce.LIVELY), 1);
    private final List<String> done = new ArrayList<>();
    private final Playhead playhead = new Playhead();
    private Settings settings;
    private Menu menu;

    @BeforeEach
    void open(@TempDir Path home) {
        settings = Settings.load(home.resolve("settings.properties"), System.err::println);
        menu = menuOf(Optional.empty());
    }

    @Test
    void closingAsksFirstOnlyInALiveMatchAgainstAPerson() {
        court.addBall();
        Id ann = court.addPerson("Ann");
        Id bob = court.addPerson("Bob");
        look(ann);
        menu.askToLeave();
        assertThat(done).containsExactly("left");

        done.clear();
        List.of(ann, bob)
                .forEach(id -> court.intend(
                        id, new Intent(Vec3.ZERO, null, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO)));
        look(ann);
        menu.askToLeave();
        assertThat(menu.piece(ROOM).toString()).contains("Leave the match?", "Bob");
        press("Enter", "Esc");
        assertThat(menu.piece(ROOM).toString()).contains("Play goes on");
        press("Up", "Enter");
        assertThat(done).isEmpty();
        press("Down", "Enter");
        assertThat(done).containsExactly("left");
    }

    @Test
    void aClickOnTheVolumeBarSetsItToWhereItLands() {
        press("Esc", "Down", "Enter");
        for (double across : new double[] {0.3, 0.99, 0.01}) {
            var bar = new MenuItem.Spot(3, MenuItem.Part.VALUE);
            menu.work(touch(Key.CLICK), Optional.of(new Piece.Pick(bar, across)));
            done.add(settings.get(Setting.VOLUME).toString());
        }

        assertThat(done).containsExactly("30", "100", "0");
    }

    @Test
    void theMonitorIsChosenByName() {
        press("Esc", "Down", "Enter", "Up", "Up", "Left");

        assertThat(settings.get(Setting.MONITOR)).isEqualTo(2);
        assertThat(menu.piece(ROOM).toString()).contains("2: television");
    }

    @Test
    void inALowWindowTheKeysScrollToTheChosenLine() {
        press("Esc", "Down", "Enter", "Enter");
        assertThat(menu.piece(343).height()).isLessThanOrEqualTo(343);
        assertThat(menu.piece(343).toString()).contains("Run forward").doesNotContain("Restore");

        press("Up");
        assertThat(menu.piece(343).toString()).contains("Restore").doesNotContain("Run forward");
    }

    @Test
    void aSoloCourtStopsAtOnceAndGoesOnAfterACountOrStartsAtAnotherLevel() {
        var solo = new SoloPause(new Levels());
        menu = menuOf(Optional.of(solo));
        press("Esc");
        solo.hold(menu.isOpen());
        assertThat(done).containsExactly("frozen");

        press("Esc");
        for (int frame = 0; frame < 20; frame++) {
            solo.hold(menu.isOpen());
            assertThat(done).hasSize(frame < 15 ? 1 : 2);
            solo.update(new Playhead().moment(), 0.125);
        }

        press("Esc", "Down", "Enter", "Esc", "Down", "Down", "Enter", "Down", "Enter");
        assertThat(done).containsExactly("frozen", "running", "start 0", "start 1");
        assertThat(menu.isOpen()).isFalse();
    }

    private final class Levels implements SoloControls {
        @Override
        public void freeze(boolean frozen) {
            done.add(frozen ? "frozen" : "running");
        }

        @Override
        public List<Variant> variants() {
            return List.of(new Variant("Level 1", ""), new Variant("Level 2", ""));
        }

        @Override
        public int variant() {
            return 0;
        }

        @Override
        public void start(int variant) {
            done.add("start " + variant);
        }
    }

    private Menu menuOf(Optional<SoloPause> solo) {
        return new Menu(
                settings,
                layout -> new KeyPage(settings, new Bindings(settings, Key::name), Action.Use.PLAY, layout),
                solo,
                Optional.empty(),
                Optional.empty(),
                () -> List.of("laptop", "television"),
                playhead::moment,
                () -> done.add("left"));
    }

    private void look(Id me) {
        court.run(2);
        playhead.advance(court.snapshot(me), court.now());
    }

    private void press(String... names) {
        Stream.of(names).forEach(name -> menu.work(touch(Key.named(name).orElseThrow()), Optional.empty()));
    }

    private static FrameInput touch(Key key) {
        return new FrameInput(
                Set.of(key),
                List.of(key),
                List.of(),
                Map.of(),
                Vec3.ZERO,
                new FrameInput.Pointer(0, 0, false),
                List.of(),
                List.of());
    }
}
