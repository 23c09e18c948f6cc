package squash.sim.shots;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.sim.court.Vec3;
import squash.sim.game.RuleSets;
import squash.sim.player.Aim;
import squash.sim.player.Racket;
import squash.sim.player.Shot;
import squash.sim.player.SwingContact;
import squash.sim.rules.Setup;

class FlawTest {
    private static final Racket RACKET =
            RuleSets.of(Setup.match(11, 2, Setup.Bounce.LIVELY)).racket(Racket.REAL_CM);

    @ParameterizedTest(name = "{4}")
    @CsvSource(textBlock = """
            # the ball's x, its distance from the feet, running speed, seconds prepared
            1.0,  0.7,  0,   1,
            1.0,  0.8,  1,   0.33,
            1.0,  0.7,  0,   0.1,  LATE
            1.0,  1.3,  1,   1,    STRETCHED
            3.15, 0.7,  0,   1,    CRAMPED
            1.0,  0.7,  4.4, 1,    RUNNING
            3.1,  0.9,  4.4, 0.05, LATE
            """)
    void aPoorSwingIsNamedAfterItsGreatestFlaw(double x, double reach, double speed, double prepared, Flaw flaw) {
        var attempt = new SwingContact(
                Shot.DRIVE,
                Aim.STRAIGHT,
                new Vec3(x, 0.8, 6),
                new Vec3(0, 0, 4),
                RACKET,
                new Vec3(x - reach, 0, 6),
                speed,
                prepared);

        assertThat(Flaw.of(attempt).orElse(null)).isEqualTo(flaw);
    }
}
