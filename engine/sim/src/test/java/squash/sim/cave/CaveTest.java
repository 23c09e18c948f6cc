package squash.sim.cave;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Side;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.game.RuleSets;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Wishes;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Setup;

final class CaveTest {
    @ParameterizedTest
    @CsvSource({"0, c39081e1", "1, 6da8f435", "42, 881e37ae", "-9007199254740993, 8e8754a4"})
    void aSeedKeepsItsBlocks(long seed, String checksum) {
        assertThat(Cave.of(seed).id().checksumText()).isEqualTo(checksum);
    }

    @Property(seed = "1", tries = 6)
    void theFrontIsClearAndPeopleCanWalkRoundEachPillar(@ForAll long seed) {
        Cave cave = Cave.of(seed);

        assertThat(cave.blocksWithin(new Vec3(-2.2, 0, 0), new Vec3(2.2, 3.2, 1.8)))
                .isEmpty();
        assertThat(cave.pillars())
                .filteredOn(foot -> standsAmongPeople(cave, foot))
                .hasSizeGreaterThanOrEqualTo(3);
    }

    static boolean standsAmongPeople(Cave cave, Vec3 foot) {
        return IntStream.range(0, 36).allMatch(step -> cave.blocks().isSolidAt(foot.plus(Vec3.UP, 0.15 * step)))
                && Stream.of(new Vec3(1, 0, 0), new Vec3(-1, 0, 0), new Vec3(0, 0, 1), new Vec3(0, 0, -1))
                        .allMatch(way ->
                                Stream.of(0.9, 1.1, 1.3).anyMatch(metres -> cave.canStandAt(foot.plus(way, metres))));
    }

    @Test
    void rockThatTouchesNothingIsNotConnected() {
        long[] rock = new long[Blocks.HIGH * Blocks.LONG];
        long[] ground = new long[rock.length];
        ground[0] = 1;
        rock[0] = 0b0111;
        rock[Blocks.rowOf(1, 0)] = 0b10100;
        rock[Blocks.rowOf(1, 1)] = 0b00110;
        rock[Blocks.rowOf(0, 1)] = 0b01000;

        long[] kept = Blocks.connected(rock, ground);

        assertThat(LongStream.of(kept).filter(row -> row != 0)).containsExactly(0b0111L, 0b00100L, 0b00110L);
    }

    @Test
    void theQuadsCoverEachFaceBetweenRockAndAirOnceAndFaceTheAir() {
        Blocks blocks = Cave.of(1).blocks();
        int faces = 0;
        for (int cell = 0; cell < Blocks.WIDE * Blocks.HIGH * Blocks.LONG; cell++) {
            int x = cell % 64;
            int y = cell / 64 % 64;
            int z = cell / 64 / 64;
            boolean solid = blocks.isSolid(x, y, z);
            faces += (solid != blocks.isSolid(x + 1, y, z) ? 1 : 0)
                    + (solid != blocks.isSolid(x, y + 1, z) ? 1 : 0)
                    + (solid != blocks.isSolid(x, y, z + 1) ? 1 : 0);
        }

        List<Quad> quads = Mesher.quadsOf(blocks);

        assertThat(quads.stream().mapToInt(Quad::faces).sum()).isEqualTo(faces).isGreaterThan(quads.size());
        assertThat(quads).allMatch(quad -> {
            List<Vec3> corners = IntStream.range(0, 4)
                    .mapToObj(quad::corner)
                    .map(cell -> Blocks.corner(cell[0], cell[1], cell[2]))
                    .toList();
            var normal = new Vec3(quad.normal()[0], quad.normal()[1], quad.normal()[2]);
            Vec3 a = corners.get(1).minus(corners.get(0));
            Vec3 b = corners.get(3).minus(corners.get(0));
            var area = new Vec3(
                    a.y() * b.z() - a.z() * b.y(), a.z() * b.x() - a.x() * b.z(), a.x() * b.y() - a.y() * b.x());
            Vec3 on = corners.get(0).plus(a, 0.51).plus(b, 0.51);
            return area.dot(normal) == quad.faces() * Blocks.METRES * Blocks.METRES
                    && blocks.isSolidAt(on.plus(normal, -0.01))
                    && !blocks.isSolidAt(on.plus(normal, 0.01));
        });
    }

    @Property(seed = "2", tries = 150)
    void noBallEntersRockAtAnySpeed(@ForAll long seed, @ForAll boolean big) {
        Setup.Arcade setup = Setup.cave(1);
        Court court = RuleSets.of(setup.colliding(big)).court();
        Flight flight = CaveFigures.randomFlight(court, new SplittableRandom(seed));

        for (CourtTime at = CourtTime.ZERO;
                at.seconds() < 4;
                at = at.plus(0.03 / Math.max(3, flight.velocityAt(at).length()))) {
            Vec3 centre = flight.positionAt(at);
            Vec3 room = new Vec3(1, 1, 1).times(0.57 * court.ballRadius());
            assertThat(court.rock().blocksWithin(centre.minus(room), centre.plus(room)))
                    .isEmpty();
        }
        assertThat(flight.impactsBetween(CourtTime.ZERO, CourtTime.ofSeconds(4)))
                .isNotEmpty()
                .allMatch(impact -> (float) impact.factor() <= 1);
    }

    @Test
    void aBallMeetsFacesEdgesAndCorners() {
        Setup.Arcade setup = Setup.cave(1);
        Court court = RuleSets.of(setup.colliding(true)).court();
        var random = new SplittableRandom(3);

        Stream<Long> axesOfNormals = Stream.generate(() -> CaveFigures.randomFlight(court, random))
                .limit(30)
                .flatMap(flight -> flight.impactsBetween(CourtTime.ZERO, CourtTime.ofSeconds(3)).stream())
                .filter(impact -> impact.side() == Side.ROCK)
                .map(impact -> impact.surface().normal())
                .map(normal -> DoubleStream.of(normal.x(), normal.y(), normal.z())
                        .filter(part -> part != 0)
                        .count());

        assertThat(axesOfNormals).contains(1L, 2L, 3L);
    }

    @Property(seed = "3", tries = 8)
    void whateverKeysAreHeldARunnerStaysOutOfRock(
            @ForAll long seed, @ForAll @IntRange(min = 20, max = 120) int racketCm) {
        var court = new OfflineCourt(Setup.cave(1), seed);
        Id ann = court.add("ann", RosterPlayer.Kind.PERSON, racketCm, null);
        var random = new SplittableRandom(seed);
        for (int key = 0; key < 15; key++) {
            court.intend(ann, running(new Vec3(random.nextInt(-1, 2), 0, random.nextInt(-1, 2)).unit()));
            for (int frame = random.nextInt(60); frame > 0; frame--) {
                court.run(0.02);
                Vec3 feet = placeOf(court, ann);
                assertThat(Cave.of(1)
                                .blocksWithin(feet.plus(new Vec3(-0.15, 0, -0.15)), feet.plus(new Vec3(0.15, 2, 0.15))))
                        .isEmpty();
            }
        }
    }

    @Test
    void someoneWhoRunsStraightAtAPillarGoesRoundIt() {
        var court = new OfflineCourt(Setup.cave(1), 1);
        Id ann = court.addPerson("ann");
        for (Vec3 foot : Cave.of(1).pillars().subList(0, 3)) {
            for (Vec3 goal : List.of(foot.plus(new Vec3(0, 0, 1.5)), foot.plus(new Vec3(0, 0, -1.5)))) {
                for (int thought = 0; thought < 100 && placeOf(court, ann).distanceTo(goal) > 0.4; thought++) {
                    court.intend(ann, running(goal.minus(placeOf(court, ann)).unit()));
                    court.run(0.06);
                }
                assertThat(placeOf(court, ann).distanceTo(goal)).isLessThanOrEqualTo(0.4);
            }
        }
    }

    @Test
    void botsRallyAmongTheRock() {
        CaveFigures.Play play = CaveFigures.play(1, 4);

        assertThat(play.longRallies()).isGreaterThanOrEqualTo(0.7);
        assertThat(play.metRock()).isGreaterThanOrEqualTo(0.25);
    }

    private static Intent running(Vec3 way) {
        return new Intent(way, null, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO);
    }

    private static Vec3 placeOf(OfflineCourt court, Id player) {
        return court.snapshot().player(player).orElseThrow().motion().positionAt(court.now());
    }
}
