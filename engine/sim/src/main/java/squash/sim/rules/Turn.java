package squash.sim.rules;

import squash.sim.court.CourtTime;

/** The time, both ends included, in which a player may strike a flight. */
public record Turn(CourtTime from, CourtTime until) {
    public boolean includes(CourtTime time) {
        return !time.isBefore(from) && !time.isAfter(until);
    }
}
