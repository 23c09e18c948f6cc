package squash.sim.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Setup;

/** The lesson and the drills are passed by doing as the coach says, and not otherwise. */
class DrillsTest {
    private static final long SEED = 1;

    /** Standard errors of a release. */
    private static final double STEADY_SECONDS = 0.015;

    private static final double CLUMSY_SECONDS = 0.08;

    @ParameterizedTest
    @EnumSource(Setup.Bounce.class)
    void theLessonTakesUnderThreeMinutesEvenWithPoorTiming(Setup.Bounce bounce) {
        var pupil = new ModelPupil(Drill.LESSON, bounce, SEED, keys -> keys, CLUMSY_SECONDS);

        assertThat(pupil.practise(180).isOver()).isTrue();
        assertThat(pupil.court.now().seconds()).isGreaterThan(80);
    }

    @ParameterizedTest
    @EnumSource(names = "LESSON", mode = EnumSource.Mode.EXCLUDE)
    void eachDrillGivesAGoodPupilMostOfTwenty(Drill drill) {
        DrillProgress run =
                new ModelPupil(drill, Setup.Bounce.LIVELY, SEED, keys -> keys, STEADY_SECONDS).practise(200);

        assertThat(run.isOver()).isTrue();
        assertThat(run.tries()).hasSize(Drill.BALLS);
        assertThat(run.score()).isGreaterThanOrEqualTo(14);
    }

    @Test
    void theLessonWaitsAtTheStepThatIsNotDone() {
        assertThat(pupil(Drill.LESSON, keys -> Intent.IDLE).practise(30).skill())
                .isEqualTo(Skill.MOVE);

        var onlyDrives = pupil(Drill.LESSON, keys -> with(keys, keys.direction(), Shot.DRIVE));
        assertThat(onlyDrives.practise(100).skill()).isEqualTo(Skill.DROP);
        assertThat(onlyDrives.outcomes).endsWith(ExerciseResult.WRONG_SHOT);
    }

    @Test
    void theTimingDrillTellsEarlyFromLate() {
        var pupil = new ModelPupil(Drill.TIMING, Setup.Bounce.LIVELY, SEED, keys -> keys, CLUMSY_SECONDS);

        assertThat(pupil.practise(200).score()).isLessThan(Drill.BALLS / 2);
        assertThat(pupil.outcomes).contains(ExerciseResult.EARLY, ExerciseResult.LATE);
    }

    @Test
    void whoeverNeverLetsGoStaysAtTheStepOnTiming() {
        var pupil = pupil(Drill.LESSON, keys -> keys);
        practiseUntil(pupil, Skill.TIMING);

        pupil.court.intend(new Intent(Vec3.ZERO, Shot.DRIVE, Aim.STRAIGHT, true, Wishes.NONE, LetRequest.NO));
        for (int look = 0; look < 100; look++) {
            pupil.court.runTo(pupil.court.now().plus(0.2));
            pupil.outcomes.add(pupil.court.coaching().outcome());
        }

        assertThat(pupil.court.coaching().progress().skill()).isEqualTo(Skill.TIMING);
        assertThat(pupil.court.coaching().progress().tries()).isEmpty();
        assertThat(pupil.outcomes).contains(ExerciseResult.HELD);
    }

    @Test
    void aDriveThatIsNotAimedLowIsNoKill() {
        var pupil = pupil(
                Drill.LESSON,
                keys -> keys.shot() == null
                        ? keys
                        : with(keys, new Vec3(keys.direction().x(), 0, 0), keys.shot()));

        assertThat(pupil.practise(100).skill()).isEqualTo(Skill.KILL);
        assertThat(pupil.outcomes).contains(ExerciseResult.WRONG_SHOT);
    }

    @Test
    void theStepOnBreathStartsWindedAndItsLobGivesSomeBack() {
        var pupil = pupil(Drill.LESSON, keys -> keys);
        practiseUntil(pupil, Skill.BREATH);
        while (pupil.court.coaching().outcome() != null) {
            pupil.practise(0.04);
        }
        assertThat(breathOf(pupil)).isLessThan(0.3);

        double before;
        do {
            before = breathOf(pupil);
            pupil.practise(0.04);
        } while (pupil.court.snapshot().rallies().get(0).stroke().number() == 0);

        assertThat(breathOf(pupil)).isGreaterThan(before + 0.03);
    }

    @Test
    void theStepOnTheTIsNotPassedWithoutGoingBack() {
        boolean[] lazy = {false};
        var pupil = pupil(Drill.LESSON, keys -> lazy[0] ? with(keys, Vec3.ZERO, Shot.DRIVE) : keys);
        practiseUntil(pupil, Skill.RECOVER);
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

    private static void practiseUntil(ModelPupil pupil, Skill skill) {
        while (pupil.practise(0.2).skill() != skill) {
            assertThat(pupil.court.now().seconds()).isLessThan(200);
        }
    }

    private static double breathOf(ModelPupil pupil) {
        return pupil.court.snapshot().players().get(0).body().breath();
    }

    private static ModelPupil pupil(Drill drill, UnaryOperator<Intent> habit) {
        return new ModelPupil(drill, Setup.Bounce.LIVELY, SEED, habit);
    }

    /** With that shot in place of whichever they meant. */
    private static Intent with(Intent keys, Vec3 direction, Shot shot) {
        return new Intent(direction, keys.shot() == null ? null : shot, keys.aim(), true, keys.wishes(), LetRequest.NO);
    }
}
