package squash.sim.judge;

import java.util.List;
import squash.sim.court.CourtTime;

/**
 * What the terrain has decided: these meetings, in order of time, and no others up to {@code clearedUntil}. It leaves
 * out old ones that both balls have made final.
 */
public record DecidedMeetings(CourtTime clearedUntil, List<Meeting> meetings) {
    public static final int MAX_MEETINGS = 12;
    public static final DecidedMeetings NONE = new DecidedMeetings(CourtTime.ZERO, List.of());

    public DecidedMeetings {
        meetings = List.copyOf(meetings);
    }
}
