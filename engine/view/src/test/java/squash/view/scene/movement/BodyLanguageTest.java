package squash.view.scene.movement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.Look;
import squash.sim.game.PlayerSnapshot;
import squash.sim.player.BodyLanguage;
import squash.sim.player.Shot;
import squash.sim.rules.Setup;
import squash.view.feed.Playhead;
import squash.view.scene.body.Bone;
import squash.view.scene.draw.SceneMath;

/** What can be read from an athlete. */
final class BodyLanguageTest {
    private final OfflineCourt court = new OfflineCourt(Setup.match(11, 2, Setup.Bounce.LIVELY), 1);

    BodyLanguageTest() {
        court.addPerson("Ann");
        court.run(1);
    }

    @ParameterizedTest
    @EnumSource
    void theShouldersTurnToTheSideThatIsPrepared(Look.Hand hand) {
        List<Double> facing = Stream.of(-1, 0, 1)
                .map(side -> posed(hand, Shot.DRIVE, new BodyLanguage(side, 1, false)))
                .map(animator -> SceneMath.heading(
                        animator.inCourt(animator.rig().frame(Bone.CHEST).front())))
                .toList();

        assertThat(facing.get(0) - facing.get(1)).as("radians to the left").isGreaterThan(0.4);
        assertThat(facing.get(1) - facing.get(2)).as("radians to the right").isGreaterThan(0.4);
    }

    @Test
    void aSpentPlayerBendsOver() {
        Animator fresh = posed(Look.Hand.RIGHT, null, BodyLanguage.FRESH);
        Animator spent = posed(Look.Hand.RIGHT, null, new BodyLanguage(0, 0.2, false));

        assertThat(fresh.winded()).isZero();
        assertThat(spent.rig().frame(Bone.HEAD).origin().y())
                .isLessThan(fresh.rig().frame(Bone.HEAD).origin().y() - 0.2);
    }

    private Animator posed(Look.Hand hand, Shot held, BodyLanguage body) {
        PlayerSnapshot ann = court.snapshot().players().get(0);
        var animator = new Animator(hand);
        animator.advance(
                new PlayerSnapshot(
                        ann.id(),
                        ann.name(),
                        ann.colour(),
                        false,
                        ann.racket(),
                        ann.motion(),
                        held,
                        body,
                        ann.wishes(),
                        false,
                        null),
                new Playhead().advance(court.snapshot(), court.now()));
        return animator;
    }
}
