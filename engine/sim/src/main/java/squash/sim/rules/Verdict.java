package squash.sim.rules;

import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.interference.Decision;

/**
 * When and how a rally ends if nobody strikes again.
 *
 * @param decision in a call, if it was for interference
 */
public record Verdict(
        CourtTime at,
        Why why,
        @Nullable Id winner,
        @Nullable Decision decision) {}
