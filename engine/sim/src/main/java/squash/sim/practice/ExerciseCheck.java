package squash.sim.practice;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Side;
import squash.sim.court.Vec3;
import squash.sim.flight.Impact;
import squash.sim.flight.Stroke;
import squash.sim.player.Release;
import squash.sim.player.Shot;
import squash.sim.rules.Rally;
import squash.sim.rules.Verdict;
import squash.sim.shots.Flaw;
import squash.sim.shots.ShotFeel;
import squash.sim.shots.Technique;

/**
 * One look at an exercise, to see whether it is over and how it went.
 *
 * @param lesson whether timing that is nearly right will do
 */
record ExerciseCheck(FeederRules rules, Exercise exercise, boolean lesson, Vec3 stance, CourtTime now) {
    /** From a stroke, about as long as an opponent takes to return it, and a little to spare. */
    private static final double RECOVERY_SECONDS = 2.5;

    private static final double RECOVERY_AFTER_A_LOB_SECONDS = 3.5;

    /** {@code played} is the shot that was held at the stroke, if one was. A serve has no {@code feel}. */
    Optional<ExerciseResult> of(@Nullable Rally rally, @Nullable Shot played, @Nullable ShotFeel feel) {
        if (rally == null) {
            return Optional.of(ExerciseResult.GOOD).filter(good -> isInPlace());
        } else if (rally.stroke().number() == 0) {
            return rally.awaitsServe() || now.isBefore(rules.lostAt(rally.flight()))
                    ? Optional.empty()
                    : Optional.of(exercise.skill() == Skill.VOLLEY ? ExerciseResult.BOUNCED : ExerciseResult.MISSED);
        }
        Verdict verdict = rules.verdict(rally).orElseThrow();
        CourtTime landsAt = rally.flight().firstOn(Side.FLOOR).map(Impact::at).orElse(verdict.at());
        if (now.isBefore(landsAt.orEarlier(verdict.at()))) {
            return Optional.empty();
        } else if (played == null) {
            return Optional.of(ExerciseResult.MISSED);
        } else if (!exercise.accepts(played)) {
            return Optional.of(ExerciseResult.WRONG_SHOT);
        }
        return Optional.ofNullable(feel).flatMap(this::faultOf).or(() -> switch (verdict.why()) {
            case DOWN -> Optional.of(ExerciseResult.DOWN);
            case OUT -> Optional.of(ExerciseResult.OUT);
            case FAULT -> Optional.of(ExerciseResult.FAULT);
            default -> exercise.isAboutStanding() ? recovery(rally.stroke()) : Optional.of(aim(rally));
        });
    }

    /** What was wrong with the swing itself, where the exercise is about that. */
    private Optional<ExerciseResult> faultOf(ShotFeel feel) {
        Release release = feel.swing().release();
        if (exercise.skill() != Skill.TIMING && exercise.skill() != Skill.KILL) {
            return Optional.empty();
        } else if (release.isHeld()) {
            return Optional.of(feel.flaw() == Flaw.LATE ? ExerciseResult.LATE : ExerciseResult.HELD);
        } else if (exercise.skill() == Skill.KILL) {
            return Optional.of(ExerciseResult.WRONG_SHOT).filter(wrong -> Technique.of(feel.swing()) != Technique.KILL);
        }
        return Optional.of(release.lateSeconds() < 0 ? ExerciseResult.EARLY : ExerciseResult.LATE)
                .filter(off -> !(lesson ? release.isGood() : release.isPerfect()));
    }

    private ExerciseResult aim(Rally rally) {
        boolean onTarget = exercise.zones().stream().allMatch(zone -> rally.flight()
                .firstOn(zone.on())
                .filter(impact -> zone.contains(impact.point()))
                .isPresent());
        return onTarget ? ExerciseResult.GOOD : ExerciseResult.OFF_TARGET;
    }

    private Optional<ExerciseResult> recovery(Stroke stroke) {
        double allowed = exercise.shot() == Shot.LOB ? RECOVERY_AFTER_A_LOB_SECONDS : RECOVERY_SECONDS;
        return isInPlace()
                ? Optional.of(ExerciseResult.GOOD)
                : Optional.of(ExerciseResult.NOT_BACK).filter(late -> now.secondsSince(stroke.at()) > allowed);
    }

    private boolean isInPlace() {
        return exercise.zones().stream().allMatch(zone -> zone.contains(stance));
    }
}
