package squash.sim.rules;

import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/** When and how a rally ends if nobody strikes again. */
public record Verdict(CourtTime at, Why why, @Nullable Id winner) {}
