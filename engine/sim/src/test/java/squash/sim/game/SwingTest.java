package squash.sim.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Stroke;
import squash.sim.player.Motion;
import squash.sim.player.Move;
import squash.sim.player.Racket;
import squash.sim.rules.Rules;
import squash.sim.rules.Setup;
import squash.sim.rules.Turn;

class SwingTest {
    private static final Rules RULES = RuleSets.of(Setup.match(11, 2, Setup.Bounce.LIVELY));
    private static final Racket RACKET = RULES.racket(Racket.REAL_CM);
    private static final Turn TURN = new Turn(CourtTime.ofSeconds(0.01), CourtTime.ofSeconds(1.5));

    /** The search skips ahead and is cut into steps of any length; a slow walk along the flight checks it. */
    @Property(tries = 300, seed = "1")
    void promise2NoBallPassesThroughAPreparedRacket(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        Vec3 stance = anyPoint(random).flat();
        Motion still = Motion.of(RACKET.legs(), Move.standing(CourtTime.ZERO, stance));
        Motion motion = still.then(still.runningTo(CourtTime.ZERO, anyPoint(random), 1));
        Vec3 from = anyPoint(random);
        Vec3 velocity = stance.plus(Vec3.UP).minus(from).unit().times(random.nextDouble(2, 80));
        Flight flight = Flight.of(RULES.court(), Stroke.zero(CourtTime.ZERO, from, velocity));
        var swing = new Swing(RACKET, motion, flight, TURN);
        Predicate<CourtTime> inReach = at -> RACKET.reaches(motion.positionAt(at), flight.positionAt(at));

        Optional<CourtTime> met = Optional.empty();
        for (CourtTime at = CourtTime.ZERO; met.isEmpty() && at.isBefore(TURN.until()); ) {
            CourtTime next = at.plus(random.nextDouble(0.06));
            met = swing.meets(at, next);
            at = next;
        }

        List<CourtTime> firstPass = Stream.iterate(TURN.from(), TURN::includes, at -> at.plus(0.001))
                .dropWhile(inReach.negate())
                .takeWhile(inReach)
                .toList();
        if (firstPass.isEmpty()) {
            assertThat(met).isEmpty();
        } else {
            assertThat(met.orElseThrow()).isIn(firstPass);
        }
    }

    private static Vec3 anyPoint(RandomGenerator random) {
        return new Vec3(random.nextDouble(-2.9, 2.9), random.nextDouble(0.1, 4), random.nextDouble(0.3, 9.4));
    }
}
