package squash.view.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import squash.sim.court.Size;
import squash.sim.player.Intent;
import squash.sim.player.Shot;
import squash.sim.rules.Board;
import squash.sim.rules.Setup;
import squash.view.feed.SeatControls;
import squash.view.settings.Settings;

/** Who at one screen has which device. */
final class LocalControlsTest {
    private static final Setup.Match SINGLES = Setup.match(11, 2, Setup.Bounce.LIVELY);
    private static final Setup.Match DOUBLES = Setup.doubles(11, 2, Setup.Bounce.LIVELY);
    private static final Settings DEFAULTS = Settings.load(Path.of("no such settings"), System.err::println);

    @Test
    void twoShareAKeyboardWithKeysAndReadinessOfTheirOwn() {
        var screen = new SharedScreen(SINGLES, 2, DEFAULTS);

        screen.type("A", "Space", "Right", "K", "Enter");

        assertThat(List.of(0, 1))
                .map(screen::intentAt)
                .extracting(intent -> intent.direction().x(), Intent::shot, intent -> intent.wishes()
                        .ready())
                .containsExactly(tuple(-1.0, Shot.DRIVE, false), tuple(1.0, Shot.LOB, true));
    }

    @Test
    void eachTimesAndAimsTheirOwnSwing() {
        var screen = new SharedScreen(SINGLES, 2, DEFAULTS);
        screen.type("Space", "K");

        screen.type("W", "Down", "K");
        assertThat(screen.intentAt(0).letGoAt()).isNotNull();
        assertThat(screen.intentAt(1).letGoAt()).isNull();
        assertThat(screen.intentAt(0).direction().z())
                .isNotZero()
                .isEqualTo(-screen.intentAt(1).direction().z());

        screen.type();
        assertThat(screen.intentAt(1).letGoAt())
                .isGreaterThan(screen.intentAt(0).letGoAt());
    }

    @Test
    void someoneAloneTakesUpAPadAndKeepsTheKeyboardToo() {
        var screen = new SharedScreen(SINGLES, 1, DEFAULTS);
        screen.plug(0, "pad");

        screen.press("Pad X", 0);
        assertThat(screen.intentAt(0).shot()).isEqualTo(Shot.DROP);

        screen.type("K");
        assertThat(screen.intentAt(0).shot()).isEqualTo(Shot.LOB);
        assertThat(screen.controllers()).containsExactly(Controller.GAMEPAD);
    }

    @Test
    void aButtonOnAFreePadBringsOneMoreUpToFour() {
        var screen = new SharedScreen(DOUBLES, 1, DEFAULTS);
        screen.type("W");
        for (int pad = 0; pad < SeatControls.MOST; pad++) {
            screen.plug(pad, "pad");
            assertThat(screen.press("Pad Start", pad).pressed())
                    .as("what the menu hears of it")
                    .isEmpty();
        }

        screen.press("Pad Y", 1);

        assertThat(screen.controllers())
                .containsExactly(Controller.KEYBOARD, Controller.GAMEPAD, Controller.GAMEPAD, Controller.GAMEPAD);
        assertThat(screen.seats())
                .map(seat -> screen.intentAt(seat).shot())
                .containsExactly(null, null, Shot.LOB, null);
    }

    @Test
    void padsGoFirstToThoseWithNothingAndTheLastAtTheKeyboardGetsAllOfIt() {
        var screen = new SharedScreen(DOUBLES, 3, DEFAULTS);
        assertThat(screen.controllers()).containsExactly(Controller.KEYBOARD, Controller.KEYBOARD, Controller.NONE);

        for (int pad : List.of(5, 6)) {
            screen.plug(pad, "pad");
            screen.press("Pad A", pad);
        }
        screen.type("Left");

        assertThat(screen.controllers()).containsExactly(Controller.KEYBOARD, Controller.GAMEPAD, Controller.GAMEPAD);
        assertThat(screen.intentAt(0).direction().x()).isEqualTo(-1);
    }

    @Test
    void onePadThatADriverShowsTwiceIsOnePlayer() {
        var screen = new SharedScreen(SINGLES, 1, DEFAULTS);
        screen.plug(0, "pad");
        screen.plug(1, "its double");

        screen.press("Pad A", 0, 1);
        screen.press("Pad B", 0, 1);

        assertThat(screen.seats()).containsExactly(0);
    }

    @Test
    void aPadThatIsUnpluggedPausesAndGetsItsPlayerBackUnderAnotherNumber() {
        var screen = new SharedScreen(SINGLES, 2, DEFAULTS);
        screen.plug(0, "pad");
        screen.plug(1, "pad");
        screen.press("Pad RB", 0);
        screen.type("R");
        screen.run(4);
        assertThat(screen.court.board().phase()).isEqualTo(Board.Phase.PLAY);

        screen.unplug(0);
        screen.run(20);
        assertThat(screen.controllers())
                .as("with a pad of the same model lying by")
                .containsExactly(Controller.KEYBOARD, Controller.UNPLUGGED);
        assertThat(screen.court.board().phase()).isEqualTo(Board.Phase.PAUSED);
        assertThat(screen.court.board().callCount()).isZero();

        screen.plug(7, "pad");
        screen.run(1);
        screen.press("Pad Y", 7);
        assertThat(screen.court.board().phase()).isEqualTo(Board.Phase.PLAY);
        assertThat(screen.intentAt(1).shot()).isEqualTo(Shot.LOB);
    }

    @Test
    void someoneAloneWhosePadDiesGoesOnWithTheKeys() {
        var screen = new SharedScreen(SINGLES, 1, DEFAULTS);
        screen.plug(0, "pad");
        screen.press("Pad A", 0);

        screen.unplug(0);
        assertThat(screen.intentAt(0).wishes().pauses()).isTrue();

        screen.type("W");
        assertThat(screen.intentAt(0).wishes().pauses()).isFalse();
    }

    @Test
    void aFullCourtIsNamedAndSomeoneWhoLeavesIsNoNews() {
        var screen = new SharedScreen(SINGLES, 2, DEFAULTS);
        screen.remove(1);
        screen.run(1);
        assertThat(screen.news).isEmpty();

        screen.add();
        screen.refuse(1);

        assertThat(screen.news).containsExactly("The court is full, so nobody else can join");
    }

    @Test
    void oneKeyPausesForAllAndPlaysOn() {
        var screen = new SharedScreen(SINGLES, 3, DEFAULTS);

        for (Board.Phase phase : List.of(Board.Phase.PAUSED, Board.Phase.KNOCK_UP)) {
            screen.type("P");
            screen.run(1);
            assertThat(screen.court.board().phase()).isEqualTo(phase);
        }
    }

    @Property(tries = 30, seed = "1")
    void whateverComesAndGoesNoDeviceMovesTwoPlayers(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        var screen = new SharedScreen(Setup.arcade(6, Size.REGULATION), random.nextInt(1, 5), DEFAULTS);
        for (int step = 0; step < 40; step++) {
            int pad = random.nextInt(4);
            int seat = screen.seats().get(random.nextInt(screen.seats().size()));
            switch (random.nextInt(7)) {
                case 0, 1 -> screen.plug(pad, "model " + pad % 2);
                case 2 -> screen.unplug(pad);
                case 3 -> screen.people.switchDevice(seat);
                case 4 -> screen.seats().stream().skip(1).findFirst().ifPresent(screen::remove);
                case 5 -> screen.type(random.nextBoolean() ? "A" : "Left");
                default -> screen.press("Pad Left", pad);
            }

            assertThat(screen.seats())
                    .filteredOn(each -> screen.intentAt(each).direction().x() < 0)
                    .hasSizeLessThan(2);
            screen.run(0.1);
        }
    }
}
