package squash.net.protocol.terrain;

import java.util.Comparator;
import squash.net.protocol.Timing;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.Versions;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Part;
import squash.sim.court.CourtTime;

/** Which of two terrains of one court stays. Both come to the same verdict, from what both have published. */
final class Rivalry {
    /** Release 1.0.0 counts 1 for a player or a ball, and one player must outweigh a ball that played alone. */
    static final int HEARD_OF_A_PLAYER = 2;

    /** The only order that release 1.0.0 knows. The first stays. */
    private static final Comparator<CourtState> BY_HEARD = Comparator.<CourtState>comparingInt(state -> -state.heard())
            .thenComparingInt(state -> -state.board().callCount())
            .thenComparingInt(CourtState::epoch)
            .thenComparing(CourtState::terrain);

    private static final Comparator<CourtState> BY_PEOPLE =
            Comparator.<CourtState>comparingLong(state -> -peopleHeard(state)).thenComparing(BY_HEARD);

    private Rivalry() {}

    /** Whether the terrain with this state gives way to the rival, whose state came in that packet. */
    static boolean givesWay(CourtState own, CourtState rival, Arrival arrival, CourtTime now) {
        if (arrival.versions().speaks() < Versions.SECOND) {
            return BY_HEARD.compare(rival, own) < 0;
        }
        // A rival whose clock is behind has slept. It finds that out from this one's stamps, and speaks anew.
        return now.secondsSince(arrival.header().time()) < Timing.RIVAL_STALE && BY_PEOPLE.compare(rival, own) < 0;
    }

    private static long peopleHeard(CourtState state) {
        long listed = state.roster().stream()
                .filter(member -> member.part() == Part.PERSON && !member.isAway())
                .count();
        return Math.min(listed, state.heard() / HEARD_OF_A_PLAYER);
    }
}
