package squash.sim.flight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.random.RandomGenerator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Rebound;
import squash.sim.court.Side;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.game.RuleSets;
import squash.sim.rules.Setup;

/** Promises 1 and 2, as far as they rest on the flight, and the physics. */
class FlightTest {
    private static final Court MATCH =
            RuleSets.of(Setup.match(11, 2, Setup.Bounce.PRO)).court();
    private static final double RADIUS = Court.BALL_RADIUS_METRES;

    @Property(tries = 300, seed = "1")
    void promise1AFlightIsTheSameWhateverWasAskedOfItBefore(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        Court court = closedCourt(random);
        Stroke stroke = anyStroke(court, random);
        Flight stepwise = Flight.of(court, stroke);
        Flight atOnce = Flight.of(court, stroke);
        atOnce.endsAt();

        for (CourtTime at = stroke.at(); at.seconds() < 6; at = at.plus(random.nextDouble(0.3))) {
            assertThat(stepwise.positionAt(at)).isEqualTo(atOnce.positionAt(at));
        }
    }

    @Property(tries = 1000, seed = "2")
    void promise2NoBallLeavesAClosedCourtAtAnySpeedOrByAnyCorner(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        Court court = closedCourt(random);
        Flight flight = Flight.of(court, anyStroke(court, random));
        var instants = new ArrayList<>(List.of(flight.endsAt().plus(1)));
        flight.impacts()
                .forEach(impact ->
                        instants.addAll(List.of(impact.at(), impact.at().plus(0.004))));
        random.doubles(50, 0, 5).mapToObj(CourtTime::ofSeconds).forEach(instants::add);

        double nearest = instants.stream()
                .map(flight::positionAt)
                .flatMapToDouble(ball -> court.surfaces().stream().mapToDouble(wall -> wall.distanceTo(ball)))
                .min()
                .orElseThrow();

        assertThat(nearest).isGreaterThan(RADIUS - 1e-5);
    }

    @Property(tries = 300, seed = "3")
    void aBallNeverJumpsOrGainsEnergyAndComesToRest(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        Court court = closedCourt(random);
        Flight flight = Flight.of(court, anyStroke(court, random));

        for (CourtTime at = CourtTime.ZERO; at.seconds() < 3; at = at.plus(0.03)) {
            CourtTime then = at.plus(0.03);
            double fastest = Math.sqrt(2 * energy(flight, at));
            assertThat(energy(flight, then)).isLessThan(energy(flight, at) + 1e-3);
            assertThat(flight.positionAt(then).distanceTo(flight.positionAt(at)))
                    .isLessThan(0.03 * fastest + 1e-6);
        }
        assertThat(flight.velocityAt(flight.endsAt())).isEqualTo(Vec3.ZERO);
        assertThat(flight.positionAt(flight.endsAt()).y()).isCloseTo(RADIUS, within(1e-3));
    }

    @Property(tries = 100, seed = "4")
    void anArcadeSurfaceIsAMirrorThatKeepsItsShareOfTheEnergy(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        Court court = RuleSets.of(Setup.arcade(6, Size.REGULATION)).court();

        for (Impact impact : Flight.of(court, anyStroke(court, random)).impacts()) {
            if (!impact.rolls()) {
                double kept = Map.of(Side.FRONT, 0.9, Side.FLOOR, 0.8).getOrDefault(impact.side(), 0.7);
                Vec3 mirrored = Hit.ofRacket(impact.surface().normal(), 1).on(impact.before());
                assertThat(impact.factor()).isCloseTo(kept, within(1e-9));
                assertThat(impact.velocity().unit().distanceTo(mirrored.unit())).isLessThan(1e-9);
            }
        }
    }

    @Test
    void aBallLeavesAnOpenCourtWhereItHasNoWall() {
        Court open = RuleSets.of(Setup.arcade(2, Size.REGULATION)).court();
        Flight flight = Flight.of(open, Stroke.zero(CourtTime.ZERO, new Vec3(0, 2, 5), new Vec3(10, 0, 0)));

        assertThat(flight.impact(0)).isEmpty();
        assertThat(flight.endsAt().seconds()).isCloseTo(0.32, within(0.021));
    }

    @Test
    void dragAgreesWithAFineIntegrationToAMillimetreAMetre() {
        var position = new Vec3(0, 1, 9);
        var velocity = new Vec3(2, 6, -30);
        Flight flight = Flight.of(MATCH, Stroke.zero(CourtTime.ZERO, position, velocity));
        double drag = 0.5 * 1.2 * 0.47 * Math.PI * 0.02 * 0.02 / 0.024;

        for (int micros = 0; micros < 300_000; micros++) {
            position = position.plus(velocity, 1e-6);
            velocity = velocity.plus(Vec3.UP, -9.81e-6).plus(velocity, -drag * velocity.length() * 1e-6);
        }

        assertThat(flight.positionAt(CourtTime.ofSeconds(0.3)).distanceTo(position))
                .isLessThan(0.001);
    }

    @Test
    void aMatchBallComesBackTheWeakerTheHarderItIsHitAndTheWallGripsIt() {
        Rebound wall = MATCH.surfaces().get(0).rebound();

        assertThat(wall.of(new Vec3(0, -7, 0), Vec3.UP).y() / 7).isCloseTo(0.545, within(0.001));
        assertThat(wall.of(new Vec3(0, -40, 0), Vec3.UP).y() / 40).isLessThan(0.4);
        assertThat(wall.of(new Vec3(10, -7, 0), Vec3.UP).x()).isCloseTo(6.5, within(1e-9));
    }

    @Property(tries = 300, seed = "5")
    void aPointANormalAndAGainCarryAnyShot(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        Vec3 before = anyDirection(random).times(random.nextDouble(0.3, 40));
        Vec3 after = (random.nextInt(4) == 0 ? before.unit() : anyDirection(random)).times(random.nextDouble(1, 80));

        assertThat(Hit.turning(before, after).on(before).distanceTo(after)).isLessThan(1e-3);
    }

    private static Court closedCourt(RandomGenerator random) {
        var size = new Size(random.nextDouble(3, 50), random.nextDouble(3, 50), random.nextDouble(3, 50));
        return random.nextBoolean() ? MATCH : RuleSets.of(Setup.arcade(6, size)).court();
    }

    /** From a crawl to well over the cap. Half go straight for a corner or an edge, and some start against a wall. */
    private static Stroke anyStroke(Court court, RandomGenerator random) {
        Vec3 point = anyPoint(court.size(), random, 0.1);
        Vec3 way = random.nextBoolean()
                ? anyDirection(random)
                : anyPoint(court.size(), random, 0.8).minus(point);
        return Stroke.zero(CourtTime.ZERO, point, way.unit().times(Math.pow(300, random.nextDouble(-0.3, 1))));
    }

    private static Vec3 anyPoint(Size size, RandomGenerator random, double againstAWall) {
        DoubleSupplier share = () -> random.nextDouble() < againstAWall ? random.nextInt(2) : random.nextDouble();
        return new Vec3(
                (share.getAsDouble() - 0.5) * (size.width() - 2 * RADIUS),
                RADIUS + share.getAsDouble() * (size.height() - 2 * RADIUS),
                RADIUS + share.getAsDouble() * (size.length() - 2 * RADIUS));
    }

    private static Vec3 anyDirection(RandomGenerator random) {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).unit();
    }

    /** For each kilogram. */
    private static double energy(Flight flight, CourtTime at) {
        return flight.velocityAt(at).dot(flight.velocityAt(at)) / 2
                + Court.GRAVITY * flight.positionAt(at).y();
    }
}
