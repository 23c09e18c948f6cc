package squash.sim.practice;

import java.util.IntSummaryStatistics;
import java.util.TreeMap;
import squash.sim.rules.Setup;

/** Prints the manual's table of the lesson and the drills: a model pupil's results over many seeds. */
public final class DrillFigures {
    private static final int SEEDS = 20;

    private DrillFigures() {}

    public static void print() {
        System.out.println("| Drill | Ball | Mean score, or steps passed | Lowest | Mean seconds | Tries |");
        for (Drill drill : Drill.values()) {
            for (Setup.Bounce bounce : Setup.Bounce.values()) {
                var scores = new IntSummaryStatistics();
                var outcomes = new TreeMap<ExerciseResult, Integer>();
                double seconds = 0;
                for (int seed = 1; seed <= SEEDS; seed++) {
                    var pupil = new ModelPupil(drill, bounce, seed, keys -> keys);
                    DrillProgress progress = pupil.practise(600);
                    scores.accept(drill.isScored() ? progress.score() : progress.step());
                    seconds += pupil.court.now().seconds() / SEEDS;
                    pupil.outcomes.forEach(outcome -> outcomes.merge(outcome, 1, Integer::sum));
                }
                System.out.printf(
                        "| %s | %s | %.1f | %d | %.0f | %s |%n",
                        drill.label(), bounce, scores.getAverage(), scores.getMin(), seconds, outcomes);
            }
        }
    }
}
