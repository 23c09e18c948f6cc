package squash.sim.game;

import org.jspecify.annotations.Nullable;
import squash.sim.court.Colour;
import squash.sim.court.Id;
import squash.sim.rules.Rally;

/**
 * A ball on the roster.
 *
 * @param rally its latest, with the provisional strokes too; null before its first. It may open in the future.
 */
public record BallSnapshot(
        Id id, String name, Colour colour, @Nullable Rally rally) {}
