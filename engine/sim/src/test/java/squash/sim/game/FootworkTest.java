package squash.sim.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import squash.sim.court.CourtTime;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.player.Legs;
import squash.sim.player.Motion;
import squash.sim.player.Move;

class FootworkTest {
    private static final Legs LEGS = new Legs(4.4, 10, Size.REGULATION);

    /** A server who stopped short of the box would never serve. */
    @Property(tries = 3000, seed = "1")
    void aRunToAPlaceEndsThereHoweverFastThePlayerWasGoingBy(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        var place = new Vec3(0, 0, 5);
        Vec3 from = place.plus(new Vec3(random.nextDouble(1.5), 0, 0).turned(random.nextInt(360)));
        Vec3 velocity = new Vec3(random.nextDouble(LEGS.topSpeed()), 0, 0).turned(random.nextInt(360));
        var footwork = new Footwork(Motion.of(LEGS, new Move(CourtTime.ZERO, from, velocity, velocity, 1)), null);

        for (CourtTime at = CourtTime.ZERO; at.seconds() < 3; at = footwork.reviewAt()) {
            footwork.runTo(at, place);
        }

        assertThat(footwork.motion().positionAt(CourtTime.ofSeconds(5)).distanceTo(place))
                .isLessThanOrEqualTo(0.1);
    }
}
