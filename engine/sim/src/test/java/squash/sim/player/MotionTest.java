package squash.sim.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import squash.sim.court.CourtTime;
import squash.sim.court.Size;
import squash.sim.court.Vec3;

class MotionTest {
    private static final Legs LEGS = new Legs(4.4, 10, Size.REGULATION);

    @Property(tries = 300, seed = "1")
    void aRunEndsAtItsTargetWithinThePlayersLimits(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        Motion motion = Motion.of(LEGS, Move.standing(CourtTime.ZERO, anyPlace(random)));
        motion = motion.then(motion.runningTo(CourtTime.ZERO, anyPlace(random), 1));
        Vec3 target = anyPlace(random);

        motion = motion.then(motion.runningTo(CourtTime.ofSeconds(random.nextDouble(0.01, 1)), target, 1));

        for (CourtTime at = CourtTime.ZERO; at.seconds() < 5; at = at.plus(0.1)) {
            assertThat(motion.positionAt(at.plus(0.1)).distanceTo(motion.positionAt(at)))
                    .isLessThan(0.443);
        }
        assertThat(motion.positionAt(CourtTime.ofSeconds(5)).distanceTo(target)).isLessThan(0.3);
    }

    @Test
    void aSilentPlayerStandsStill() {
        Motion still = Motion.of(LEGS, Move.standing(CourtTime.ZERO, new Vec3(0, 0, 1)));
        Motion running = still.then(still.running(CourtTime.ZERO, new Vec3(0, 0, 1)));
        CourtTime silent = CourtTime.ofSeconds(1);

        assertThat(running.trustedUntil(silent).positionAt(silent.plus(1))).isEqualTo(running.positionAt(silent));
    }

    private static Vec3 anyPlace(RandomGenerator random) {
        return new Vec3(random.nextDouble(-2.9, 2.9), 0, random.nextDouble(0.3, 9.4));
    }
}
