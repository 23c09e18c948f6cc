package squash.sim.shots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Stroke;
import squash.sim.game.RuleSets;
import squash.sim.player.Aim;
import squash.sim.player.Motion;
import squash.sim.player.Move;
import squash.sim.player.Racket;
import squash.sim.player.Release;
import squash.sim.player.Shot;
import squash.sim.player.SwingContact;
import squash.sim.rules.Rules;
import squash.sim.rules.Setup;

class PreparationTest {
    private static final Rules RULES = RuleSets.of(Setup.match(11, 2, Setup.Bounce.LIVELY));
    private static final Racket RACKET = RULES.racket(Racket.REAL_CM);
    private static final Aim LEFT = new Aim.Toward(-1);
    private static final Aim RIGHT = new Aim.Toward(1);
    private static final CourtTime CUE = at(1);

    private final Preparation preparation = new Preparation();

    @Test
    void aReleaseIsJudgedByTheClockOfWhateverHeldTheKey() {
        preparation.hold(Shot.DRIVE, RIGHT, at(0));
        preparation.letGo(at(1.01), CUE, at(1.11));

        assertThat(swing().release().lateSeconds()).isCloseTo(0.01, within(1e-6));
    }

    @Test
    void aReleaseCannotBeDatedLongAgo() {
        preparation.hold(Shot.DRIVE, RIGHT, at(0));
        preparation.letGo(at(0.5), at(0.5), at(1.1));

        assertThat(swing().release().isPerfect()).isFalse();
    }

    @Test
    void pressingAgainTakesBackAnEarlyRelease() {
        preparation.hold(Shot.DRIVE, RIGHT, at(0));
        preparation.letGo(null, CUE, at(0.6));
        preparation.hold(Shot.DRIVE, RIGHT, at(0.7));

        assertThat(swing().release().isHeld()).isTrue();
        assertThat(swing().preparedSeconds()).isGreaterThan(1);
    }

    @Test
    void anAimOutlastsAFingerThatLeavesJustBeforeTheShot() {
        preparation.hold(Shot.DRIVE, LEFT, at(0));
        preparation.hold(Shot.DRIVE, LEFT, at(0.92));
        preparation.hold(Shot.DRIVE, Aim.STRAIGHT, at(0.96));
        preparation.letGo(null, CUE, CUE);

        assertThat(swing().aim()).isEqualTo(LEFT);
        assertThat(swing().flick()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"DRIVE, -1, 0.95, true", "DROP, 0, 0.95, true", "DRIVE, -1, 0.5, false", "DRIVE, 1, 0.95, false"})
    void onlyALateChangeOfShotOrOfLineIsAFlick(Shot shot, int side, double changedAt, boolean flick) {
        preparation.hold(Shot.DRIVE, Aim.STRAIGHT, at(0));
        preparation.hold(shot, new Aim.Toward(side), at(changedAt));
        preparation.letGo(null, CUE, CUE);

        assertThat(swing().flick()).isEqualTo(flick);
    }

    /** At a ball on the right. */
    private SwingContact swing() {
        Flight ball = Flight.held(RULES.court(), Stroke.zero(CourtTime.ZERO, new Vec3(2, 1, 6), Vec3.UP));
        Motion still = Motion.of(RACKET.legs(), Move.standing(CourtTime.ZERO, new Vec3(1.4, 0, 6)));
        return preparation.swing(ball, RACKET, still, 1, CUE.plus(Release.SWING_SECONDS));
    }

    private static CourtTime at(double seconds) {
        return CourtTime.ofSeconds(seconds);
    }
}
