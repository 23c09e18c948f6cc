package squash.sim.shots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import squash.sim.court.Side;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Impact;
import squash.sim.player.Aim;
import squash.sim.player.Release;
import squash.sim.player.ServiceBox;
import squash.sim.player.Shot;
import squash.sim.player.SwingContact;
import squash.sim.rules.Practice;
import squash.sim.rules.Rally;
import squash.sim.rules.Setup;
import squash.sim.rules.Why;

class ShotsTest {
    private final Practice practice = new Practice(Setup.Bounce.LIVELY);

    @Test
    void bothBallsPassTheDropTest() {
        assertThat(Drill.dropTest(Setup.Bounce.PRO)).isBetween(0.26, 0.30);
        assertThat(Drill.dropTest(Setup.Bounce.LIVELY)).isBetween(0.38, 0.42);
    }

    @ParameterizedTest
    @EnumSource
    void eachShotDoesWhatItMustWithEitherBall(Drill drill) {
        for (Setup.Bounce bounce : Setup.Bounce.values()) {
            assertThat(drill.play(bounce, 200).asMeant()).isGreaterThan(0.9);
        }
    }

    @Test
    void aDropSometimesHitsTheTinAndAMistimedOneMoreOften() {
        SwingContact poised = practice.poised(Shot.DROP, Aim.STRAIGHT, new Vec3(1, 0.8, 4));

        assertThat(tinsInAThousand(poised)).isBetween(2L, 150L);
        assertThat(tinsInAThousand(released(poised, new Release(-0.15)))).isGreaterThan(3 * tinsInAThousand(poised));
    }

    @Test
    void aWellTimedDriveIsFasterAndTighterThanAMistimedOneAndAHeldOneIsSlowLooseAndSafe() {
        SwingContact perfect = practice.poised(Shot.DRIVE, Aim.STRAIGHT, new Vec3(2.2, 0.8, 6));
        SwingContact early = released(perfect, new Release(-0.12));
        SwingContact held = released(perfect, Release.HELD);
        ToDoubleFunction<Flight> speed = flight -> flight.stroke().velocity().length();
        ToDoubleFunction<Flight> width =
                flight -> flight.firstOn(Side.FLOOR).orElseThrow().point().x();

        assertThat(List.of(mean(held, speed), mean(early, speed), mean(perfect, speed)))
                .isSorted();
        assertThat(mean(perfect, width)).isGreaterThan(0.5 + Math.max(mean(early, width), mean(held, width)));
        assertThat(tinsInAThousand(held)).isZero();
        assertThat(tinsInAThousand(early)).isGreaterThan(50);
    }

    @Property(tries = 200, seed = "3")
    void theMouseHasNoShotThatTheKeysLack(@ForAll long seed, @ForAll Shot shot) {
        var random = new SplittableRandom(seed);
        var point = new Vec3(random.nextDouble(-2.9, 2.9), random.nextDouble(0.1, 2), random.nextDouble(1, 9.4));
        Function<Aim, Vec3> velocity = aim -> practice.swing(practice.poised(shot, aim, point), new SplittableRandom(1))
                .stroke()
                .velocity();

        assertThat(IntStream.range(0, 9)
                        .mapToObj(keys ->
                                velocity.apply(Aim.Toward.of(new Vec3(keys % 3 - 1, 0, Math.floorDiv(keys, 3) - 1)))))
                .contains(velocity.apply(new Aim.Spot(random.nextDouble(-4, 4), random.nextDouble(0, 6))));
    }

    private double mean(SwingContact swing, ToDoubleFunction<Flight> measure) {
        var random = new SplittableRandom(1);
        return Stream.generate(() -> practice.swing(swing, random).flight())
                .limit(100)
                .mapToDouble(measure)
                .average()
                .orElseThrow();
    }

    private static SwingContact released(SwingContact poised, Release release) {
        return new SwingContact(
                poised.shot(),
                poised.aim(),
                poised.point(),
                poised.before(),
                poised.racket(),
                poised.stance(),
                0,
                1,
                release,
                false,
                1);
    }

    @Property(tries = 400, seed = "1")
    void anyShotFromAnywhereIsOneThatTheBallAccepts(@ForAll long seed, @ForAll Shot shot) {
        var random = new SplittableRandom(seed);
        var point = new Vec3(
                random.nextDouble(-3.18, 3.18),
                random.nextDouble(0.02, 2.7),
                Math.pow(9.73 / 0.02, random.nextDouble()) * 0.02);
        List<Aim> aims = List.of(
                Aim.STRAIGHT,
                new Aim.Toward(random.nextDouble(-1, 1)),
                new Aim.Spot(random.nextDouble(-5, 5), random.nextDouble(-1, 7)));

        for (Aim aim : aims) {
            SwingContact attempt = practice.poised(shot, aim, point);
            Rally answered = practice.stroke(ServiceBox.RIGHT, 1, point, attempt.before());
            Hit hit = practice.rules().play(answered, attempt, random);
            assertThat(practice.rules().permitsGain(attempt.racket(), hit.gain()))
                    .isTrue();
            assertThat(hit.on(attempt.before()).length()).isBetween(0.1, 80.001);
        }
    }

    @ParameterizedTest
    @EnumSource
    void leftOrRightSendsAShotToThatSide(Shot shot) {
        for (int side = -1; side <= 1; side += 2) {
            SwingContact attempt = practice.poised(shot, new Aim.Toward(side), new Vec3(0, 0.8, 5));
            Flight flight = practice.swing(attempt, new SplittableRandom(1)).flight();
            Impact bounce =
                    flight.firstImpact(impact -> impact.side() == Side.FLOOR).orElseThrow();

            assertThat(side * bounce.point().x()).isGreaterThan(1);
        }
    }

    @Property(tries = 300, seed = "2")
    void aPreparedDriveIsSafeFromAnywhereClearOfTheWalls(@ForAll long seed, @ForAll Setup.Bounce bounce) {
        var random = new SplittableRandom(seed);
        var court = new Practice(bounce);
        var point = new Vec3(random.nextDouble(-2.6, 2.6), random.nextDouble(0.1, 2), random.nextDouble(1, 7.3));
        Rally rally = court.swing(court.poised(Shot.DRIVE, Aim.STRAIGHT, point), random);

        assertThat(court.verdict(rally).why()).isEqualTo(Why.NOT_UP);
    }

    private long tinsInAThousand(SwingContact attempt) {
        var random = new SplittableRandom(1);
        return IntStream.range(0, 1000)
                .filter(count ->
                        practice.verdict(practice.swing(attempt, random)).why() == Why.DOWN)
                .count();
    }
}
