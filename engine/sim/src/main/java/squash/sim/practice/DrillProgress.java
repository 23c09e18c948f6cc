package squash.sim.practice;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * How far someone has got with the lesson or a drill.
 *
 * @param step counted from 0; past the last when it is over
 * @param tries those of this step that count: in the lesson the good ones, and in a drill all
 */
public record DrillProgress(Drill drill, int step, List<ExerciseResult> tries) {
    public DrillProgress {
        tries = List.copyOf(tries);
    }

    static DrillProgress start(Drill drill) {
        return new DrillProgress(drill, 0, List.of());
    }

    /** The last step keeps its tries, which are a drill's score. */
    DrillProgress after(ExerciseResult outcome) {
        if (outcome != ExerciseResult.GOOD && !drill.isScored()) {
            return this;
        }
        List<ExerciseResult> more =
                Stream.concat(tries.stream(), Stream.of(outcome)).toList();
        return more.size() < goal()
                ? new DrillProgress(drill, step, more)
                : new DrillProgress(drill, step + 1, step + 1 < steps() ? List.of() : more);
    }

    public boolean isOver() {
        return step == steps();
    }

    public int steps() {
        return drill.steps.size();
    }

    public Skill skill() {
        return drill.steps.get(Math.min(step, steps() - 1));
    }

    /** How many tries end this step. */
    public int goal() {
        return drill.isScored() ? Drill.BALLS : skill().timesInTheLesson;
    }

    public int score() {
        return Collections.frequency(tries, ExerciseResult.GOOD);
    }
}
