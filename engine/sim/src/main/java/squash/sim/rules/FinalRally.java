package squash.sim.rules;

import java.util.Set;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/**
 * What a ball has declared final about a rally.
 *
 * @param rally with its final strokes alone
 * @param finalUntil no other stroke comes at or before this instant
 * @param excused who, since the last final stroke, had a strike refused or went unheard up to {@code finalUntil}
 */
public record FinalRally(Rally rally, CourtTime finalUntil, Set<Id> excused) {
    public FinalRally {
        excused = Set.copyOf(excused);
    }
}
