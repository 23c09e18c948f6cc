package squash.sim.practice;

import org.jspecify.annotations.Nullable;

/**
 * What the coach has to show.
 *
 * @param exercise the one that is on, or has just ended; null before the first and after the last
 * @param outcome of that exercise, once it has one
 * @param best the drill's personal best before this run; 0 if there is none
 */
public record Coaching(
        DrillProgress progress,
        @Nullable Exercise exercise,
        @Nullable ExerciseResult outcome,
        int best) {}
