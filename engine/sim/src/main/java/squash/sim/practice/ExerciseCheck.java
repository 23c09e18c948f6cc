package squash.sim.practice;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Side;
import squash.sim.court.Vec3;
import squash.sim.flight.Impact;
import squash.sim.flight.Stroke;
import squash.sim.player.Shot;
import squash.sim.rules.Rally;
import squash.sim.rules.Verdict;

/** One look at an exercise, to see whether it is over and how it went. */
record ExerciseCheck(FeederRules rules, Exercise exercise, Vec3 stance, CourtTime now) {
    /** From a stroke, about as long as an opponent takes to return it, and a little to spare. */
    private static final double RECOVERY_SECONDS = 2.5;

    /** {@code played} is the shot that was held at the stroke, if one was. */
    Optional<ExerciseResult> of(@Nullable Rally rally, @Nullable Shot played) {
        if (rally == null) {
            return Optional.of(ExerciseResult.GOOD).filter(good -> isInPlace());
        } else if (rally.stroke().number() == 0) {
            return rally.awaitsServe() || now.isBefore(rules.lostAt(rally.flight()))
                    ? Optional.empty()
                    : Optional.of(rules.volleys() ? ExerciseResult.BOUNCED : ExerciseResult.MISSED);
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
        return switch (verdict.why()) {
            case DOWN -> Optional.of(ExerciseResult.DOWN);
            case OUT -> Optional.of(ExerciseResult.OUT);
            case FAULT -> Optional.of(ExerciseResult.FAULT);
            default -> exercise.isAboutStanding() ? recovery(rally.stroke()) : Optional.of(aim(rally));
        };
    }

    private ExerciseResult aim(Rally rally) {
        boolean onTarget = exercise.zones().stream().allMatch(zone -> rally.flight()
                .firstOn(zone.on())
                .filter(impact -> zone.contains(impact.point()))
                .isPresent());
        return onTarget ? ExerciseResult.GOOD : ExerciseResult.OFF_TARGET;
    }

    private Optional<ExerciseResult> recovery(Stroke stroke) {
        return isInPlace()
                ? Optional.of(ExerciseResult.GOOD)
                : Optional.of(ExerciseResult.NOT_BACK).filter(late -> now.secondsSince(stroke.at()) > RECOVERY_SECONDS);
    }

    private boolean isInPlace() {
        return exercise.zones().stream().allMatch(zone -> zone.contains(stance));
    }
}
