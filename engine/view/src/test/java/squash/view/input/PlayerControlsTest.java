package squash.view.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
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
import squash.sim.player.Racket;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Setup;
import squash.view.feed.Playhead;
import squash.view.settings.Key;
import squash.view.settings.Settings;

final class PlayerControlsTest {
    private static final Aim.Spot SPOT = new Aim.Spot(1, 2);

    private OfflineCourt court = new OfflineCourt(Setup.match(11, 2, Setup.Bounce.LIVELY), 1);
    private Id me = court.addPerson("Ann");
    private PlayerControls pilot;

    @BeforeEach
    void sitDown(@TempDir Path home) {
        var settings = Settings.load(home.resolve("settings.properties"), System.err::println);
        pilot = new PlayerControls(settings, new Bindings(settings, Key::name));
    }

    @Test
    void aGamepadRunsAndPlaysAndItsTremblingChangesNothing() {
        assertThat(steer("Pad Y", "Pad Y", new Vec3(0.1, 0, -0.15), false, 0).direction())
                .isEqualTo(Vec3.ZERO);

        Intent running = steer("Pad Y", "", new Vec3(0.52, 0, -0.74), false, 0);

        assertThat(running.direction()).isEqualTo(new Vec3(0.5, 0, -0.75));
        assertThat(running.shot()).isEqualTo(Shot.LOB);
        assertThat(steer("Pad Y", "", new Vec3(0.47, 0, -0.77), false, 0)).isEqualTo(running);
    }

    @Test
    void ofTwoShotKeysTheLatestCountsUntilItIsLetGo() {
        steer("J", "J", Vec3.ZERO, false, 0);

        assertThat(steer("J, Space", "Space", Vec3.ZERO, false, 0).shot()).isEqualTo(Shot.DRIVE);
        assertThat(steer("J", "", Vec3.ZERO, false, 0.02).shot())
                .as("the swing")
                .isNull();
        assertThat(steer("J", "", Vec3.ZERO, false, 0.2).shot()).isNull();
        assertThat(steer("J", "", Vec3.ZERO, false, 0.3).shot()).isEqualTo(Shot.DROP);
    }

    @Test
    void aTapAsksForALetForAMoment() {
        assertThat(steer("E", "E", Vec3.ZERO, false, 0.02).asking()).isEqualTo(LetRequest.NOW);
        assertThat(steer("", "", Vec3.ZERO, false, 0.02).asking()).isEqualTo(LetRequest.NOW);
        assertThat(steer("", "", Vec3.ZERO, false, 0.2).asking()).isEqualTo(LetRequest.NO);
        assertThat(steer("B", "B", Vec3.ZERO, false, 0.02).asking()).isEqualTo(LetRequest.NO);
    }

    @Test
    void aMouseAimsOnlyWhileItIsInUse() {
        assertThat(steer("", "", Vec3.ZERO, false, 0).aim()).isEqualTo(Aim.STRAIGHT);
        assertThat(steer("", "", Vec3.ZERO, true, 0).aim()).isEqualTo(SPOT);
        assertThat(steer("", "", Vec3.ZERO, false, 7).aim()).isEqualTo(Aim.STRAIGHT);
    }

    @Test
    void inDoublesAKeyAsksForTheOtherSideUntilItIsGranted() {
        court = new OfflineCourt(Setup.doubles(11, 2, Setup.Bounce.LIVELY), 1);
        me = court.addPerson("Ann");
        court.run(0.5);
        assertThat(court.board().seatOf(me).orElseThrow().side()).isEqualTo(1);

        steer("Tab", "Tab", Vec3.ZERO, false, 0);
        court.intend(me, steer("", "", Vec3.ZERO, false, 0));
        court.run(0.5);

        assertThat(court.board().seatOf(me).orElseThrow().side()).isEqualTo(2);
        assertThat(steer("", "", Vec3.ZERO, false, 0).wishes().side()).isZero();
    }

    @Test
    void beingReadyIsForOneMatchAgainstOneOpponent() {
        court.addBall();
        Id bob = court.addPerson("Bob");
        court.run(1);
        court.intend(me, steer("Enter", "Enter", Vec3.ZERO, false, 0));
        court.run(1);

        court.remove(bob);
        Id bot = court.addBot("Bot", 1);
        playFor(8);
        assertThat(court.board().phase()).isEqualTo(Board.Phase.KNOCK_UP);

        court.intend(me, steer("Enter", "Enter", Vec3.ZERO, false, 0));
        playFor(2);
        assertThat(court.board().phase()).isEqualTo(Board.Phase.PLAY);

        court.remove(bot);
        court.addBot("Another", 1);
        playFor(8);
        assertThat(court.board().phase()).isEqualTo(Board.Phase.KNOCK_UP);
    }

    @Test
    void whoeverHoldsUpDoublesWithNobodyInLineSitsOutAndABotStepsIn() {
        court = new OfflineCourt(Setup.doubles(11, 2, Setup.Bounce.LIVELY), 1);
        me = court.addPerson("Ann");
        court.addBall();
        for (String name : List.of("Bob", "Cat", "Dan")) {
            court.intend(
                    court.addPerson(name),
                    new Intent(Vec3.ZERO, null, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO));
        }
        court.add("Bot", RosterPlayer.Kind.HOUSE_BOT, Racket.REAL_CM, (seen, now) -> Intent.IDLE);

        playFor(29);
        assertThat(court.board().seatOf(me)).isPresent();
        playFor(5);

        assertThat(court.board().seatOf(me)).isEmpty();
        assertThat(court.board().phase()).isEqualTo(Board.Phase.PLAY);
    }

    private void playFor(int seconds) {
        for (int frame = 0; frame < 5 * seconds; frame++) {
            court.run(0.2);
            court.intend(me, steer("", "", Vec3.ZERO, false, 0.2));
        }
    }

    private static List<Key> keys(String names) {
        return Stream.of(names.split(", "))
                .flatMap(name -> Key.named(name).stream())
                .toList();
    }

    private Intent steer(String held, String pressed, Vec3 stick, boolean mouseMoved, double seconds) {
        var touch = new FrameInput(
                Set.copyOf(keys(held)),
                keys(pressed),
                List.of(),
                Map.of(),
                stick,
                new FrameInput.Pointer(0, 0, mouseMoved),
                List.of(),
                List.of());
        return pilot.steer(
                touch, Optional.of(SPOT), new Playhead().advance(court.snapshot(me), court.now()), false, seconds);
    }
}
