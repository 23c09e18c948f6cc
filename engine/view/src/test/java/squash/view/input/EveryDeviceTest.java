package squash.view.input;

import static org.assertj.core.api.Assertions.assertThat;

import org.assertj.core.data.Offset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import squash.sim.player.Aim;
import squash.sim.player.SwingContact;
import squash.sim.shots.Technique;
import squash.view.settings.Key;

/** The keyboard, the mouse and a gamepad time, aim and flick alike. */
final class EveryDeviceTest {
    @ParameterizedTest
    @EnumSource
    void aReleaseIsJudgedByItsOwnInstantAndNotByItsFrame(Key.Device device) {
        var ann = new Hands(device);
        for (double late : new double[] {0, -0.1, 0.011, -0.023, 0.04}) {
            assertThat(ann.play(Aim.STRAIGHT, late).swing().release().lateSeconds())
                    .isCloseTo(late, Offset.offset(0.001));
        }
    }

    @ParameterizedTest
    @EnumSource
    void eachOfTheNineAimsCanBePlayed(Key.Device device) {
        var ann = new Hands(device);
        for (Aim.Height height : Aim.Height.values()) {
            for (int side = -1; side <= 1; side++) {
                var aim = new Aim.Toward(side, height);

                SwingContact swing = ann.play(aim, 0).swing();

                assertThat(swing.aim()).isEqualTo(aim);
                assertThat(Technique.of(swing)).isEqualTo(height == Aim.Height.LOW ? Technique.KILL : Technique.DRIVE);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aLastChangeOfSideIsAFlick(Key.Device device) {
        var ann = new Hands(device);
        var left = new Aim.Toward(-1);
        var right = new Aim.Toward(1);

        assertThat(ann.play(left, 0).swing().flick()).isFalse();
        SwingContact swing = ann.play(left, right, 0).swing();

        assertThat(swing.flick()).isTrue();
        assertThat(swing.aim()).isEqualTo(right);
    }
}
