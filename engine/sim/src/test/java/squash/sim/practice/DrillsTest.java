package squash.sim.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Shot;
import squash.sim.rules.Setup;

/** The lesson and the drills are passed by doing as the coach says, and not otherwise. */
class DrillsTest {
    private static final long SEED = 1;

    @ParameterizedTest
    @EnumSource(Setup.Bounce.class)
    void theLessonTakesAboutTwoMinutes(Setup.Bounce bounce) {
        var pupil = new ModelPupil(Drill.LESSON, bounce, SEED, keys -> keys);

        assertThat(pupil.practise(200).isOver()).isTrue();
        assertThat(pupil.court.now().seconds()).isBetween(80.0, 150.0);
    }

    @ParameterizedTest
    @EnumSource(names = "LESSON", mode = EnumSource.Mode.EXCLUDE)
    void eachDrillGivesAGoodPupilMostOfTwenty(Drill drill) {
        DrillProgress run = pupil(drill, keys -> keys).practise(200);

        assertThat(run.isOver()).isTrue();
        assertThat(run.tries()).hasSize(Drill.BALLS);
        assertThat(run.score()).isGreaterThanOrEqualTo(14);
    }

    @Test
    void theLessonWaitsAtTheStepThatIsNotDone() {
        assertThat(pupil(Drill.LESSON, keys -> Intent.IDLE).practise(30).skill())
                .isEqualTo(Skill.MOVE);

        var onlyDrives = pupil(Drill.LESSON, keys -> with(keys, keys.direction(), Shot.DRIVE));
        assertThat(onlyDrives.practise(75).skill()).isEqualTo(Skill.DROP);
        assertThat(onlyDrives.outcomes).endsWith(ExerciseResult.WRONG_SHOT);
    }

    @Test
    void theLastStepIsNotPassedWithoutGoingBackToTheT() {
        boolean[] lazy = {false};
        var pupil = pupil(Drill.LESSON, keys -> lazy[0] ? with(keys, Vec3.ZERO, Shot.DRIVE) : keys);
        while (pupil.practise(0.2).skill() != Skill.RECOVER) {
            assertThat(pupil.court.now().seconds()).isLessThan(200);
        }
        lazy[0] = true;

        assertThat(pupil.practise(25).tries()).isEmpty();
        assertThat(pupil.outcomes).contains(ExerciseResult.NOT_BACK);
    }

    @Test
    void aShotToTheWrongSideScoresNothing() {
        var pupil = pupil(
                Drill.DRIVES,
                keys -> keys.shot() == null ? keys : with(keys, keys.direction().times(-1), Shot.DRIVE));

        assertThat(pupil.practise(25).score()).isZero();
        assertThat(pupil.outcomes).contains(ExerciseResult.OFF_TARGET);
    }

    @Test
    void aServeThatIsPlayedForYouScoresNothing() {
        var pupil = pupil(Drill.SERVES, keys -> with(keys, Vec3.ZERO, null));

        assertThat(pupil.practise(30).tries()).containsExactly(ExerciseResult.MISSED, ExerciseResult.MISSED);
    }

    @Test
    void aDrillWaitsToBeStartedAndItsScoreIsTheBestOfTheNextRun() {
        var pupil = pupil(Drill.DROPS, keys -> keys);
        pupil.court.runTo(CourtTime.ofSeconds(10));
        assertThat(pupil.court.coaching().exercise()).isNull();

        int first = pupil.practise(200).score();
        pupil.practise(5);

        assertThat(pupil.finished).hasSize(1);
        assertThat(pupil.court.coaching().progress().isOver()).isFalse();
        assertThat(pupil.court.coaching().best()).isEqualTo(first);
    }

    private static ModelPupil pupil(Drill drill, UnaryOperator<Intent> habit) {
        return new ModelPupil(drill, Setup.Bounce.LIVELY, SEED, habit);
    }

    /** With that shot in place of whichever they meant. */
    private static Intent with(Intent keys, Vec3 direction, Shot shot) {
        return new Intent(direction, keys.shot() == null ? null : shot, keys.aim(), true, keys.wishes(), LetRequest.NO);
    }
}
