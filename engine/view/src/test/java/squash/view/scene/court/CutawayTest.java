package squash.view.scene.court;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.sim.cave.Blocks;
import squash.sim.cave.Cave;
import squash.sim.court.Vec3;
import squash.sim.game.RuleSets;
import squash.sim.rules.Setup;
import squash.view.scene.Cameras;

class CutawayTest {
    @ParameterizedTest
    @CsvSource({"1, false", "1, true", "2, false", "3, true"})
    void aFixedCameraSeesThePlayersWhereverTheyStand(long seed, boolean above) {
        Cave cave = Cave.of(seed);
        Vec3 eye = Cameras.wholeCourt(RuleSets.of(Setup.cave(1)).court(), above, 16.0 / 9)
                .eye();
        Blocks kept = new Cutaway(cave, new CaveViewpoint.Fixed(eye)).kept();

        assertThat(chests(cave))
                .anyMatch(chest -> hides(cave.blocks(), chest, eye))
                .noneMatch(chest -> hides(kept, chest, eye));
    }

    @ParameterizedTest
    @CsvSource({"1", "2"})
    void aPillarKeepsItsFootAndIsGlassAboveIt(long seed) {
        Cave cave = Cave.of(seed);
        var cutaway = new Cutaway(cave, new CaveViewpoint.Roving());

        assertThat(cave.pillars()).isNotEmpty().allSatisfy(foot -> {
            assertThat(cutaway.kept().isSolidAt(foot.plus(Vec3.UP, 0.3))).isTrue();
            assertThat(cutaway.kept().isSolidAt(foot.plus(Vec3.UP, 1.5))).isFalse();
            assertThat(cutaway.glass().isSolidAt(foot.plus(Vec3.UP, 1.5))).isTrue();
        });
    }

    private static List<Vec3> chests(Cave cave) {
        var random = new SplittableRandom(1);
        var chests = new ArrayList<Vec3>();
        while (chests.size() < 300) {
            var place = new Vec3(random.nextDouble(-5, 5), 0, random.nextDouble(19));
            if (cave.canStandAt(place)) {
                chests.add(place.plus(Vec3.UP, 1.3));
            }
        }
        return chests;
    }

    /** As far as the grid goes. */
    private static boolean hides(Blocks blocks, Vec3 point, Vec3 eye) {
        Vec3 way = eye.minus(point).unit();
        return IntStream.range(0, 400)
                .mapToObj(step -> point.plus(way, 0.05 * step))
                .takeWhile(place -> place.y() < Cave.SIZE.height() && place.z() < Cave.SIZE.length())
                .anyMatch(blocks::isSolidAt);
    }
}
