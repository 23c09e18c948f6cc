package squash.sim.shots;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.game.RuleSets;
import squash.sim.player.Aim;
import squash.sim.player.Racket;
import squash.sim.player.Release;
import squash.sim.player.Shot;
import squash.sim.player.SwingContact;
import squash.sim.rules.Rules;
import squash.sim.rules.Setup;

class FlawTest {
    private static final Rules RULES = RuleSets.of(Setup.match(11, 2, Setup.Bounce.LIVELY));

    @ParameterizedTest(name = "{8}")
    @CsvSource(textBlock = """
            # shot, the ball's x and z, its distance from the feet, running speed, seconds prepared and late, breath
            DRIVE, 1.0,  6,   0.7, 0,   1,    0,        1,
            DRIVE, 1.0,  6,   0.8, 1,   0.33, 0.05,     0.8,
            DRIVE, 1.0,  6,   0.7, 0,   1,    -0.12,    1,   EARLY
            DRIVE, 1.0,  6,   0.7, 0,   1,    0.1,      1,   LATE
            DRIVE, 1.0,  6,   0.7, 0,   1,    Infinity, 1,   HELD
            DRIVE, 1.0,  6,   0.7, 0,   0.1,  0,        1,   RUSHED
            DRIVE, 1.0,  6,   1.3, 1,   1,    0,        1,   STRETCHED
            DRIVE, 3.15, 6,   0.7, 0,   1,    0,        1,   CRAMPED
            DRIVE, 2.6,  9,   0.7, 0,   1,    0,        1,   CRAMPED
            BOAST, 2.6,  9,   0.7, 0,   1,    0,        1,
            DRIVE, 1.0,  6,   0.7, 4.4, 1,    0,        1,   RUNNING
            LOB,   1.0,  4,   1.3, 4.4, 1,    0,        1,
            DROP,  1.0,  8,   0.7, 0,   1,    0,        1,   RASH
            DRIVE, 1.0,  6,   0.7, 0,   1,    0,        0.3, TIRED
            DRIVE, 3.0,  6,   0.9, 3,   0.05, 0,        1,   RUSHED
            """)
    void aPoorSwingIsNamedAfterItsGreatestFlaw(
            Shot shot,
            double x,
            double z,
            double reach,
            double speed,
            double prepared,
            double late,
            double breath,
            Flaw flaw) {
        var swing = new SwingContact(
                shot,
                Aim.STRAIGHT,
                new Vec3(x, 0.8, z),
                new Vec3(0, 0, 4),
                RULES.racket(Racket.REAL_CM),
                new Vec3(x - reach, 0, z),
                speed,
                prepared,
                new Release(late),
                false,
                breath);

        assertThat(ShotFeel.of(CourtTime.ZERO, swing, RULES.flaws()).flaw()).isEqualTo(flaw);
    }
}
