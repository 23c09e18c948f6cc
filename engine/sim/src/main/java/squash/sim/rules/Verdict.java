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
        @Nullable Decision decision) {
    /** To be played again, though nobody asked. */
    public static Verdict let(CourtTime at) {
        return new Verdict(at, Why.LET, null, null);
    }

    /** The end of a rally that nobody wins. */
    public static Verdict dead(CourtTime at) {
        return new Verdict(at, Why.DEAD, null, null);
    }
}
