package squash.net.protocol.terrain;

import java.util.Map;
import squash.net.protocol.Timing;
import squash.net.protocol.replica.CourtView;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.LruMap;

/** What a terrain does on hearing another of its court. Of any two that hear each other, one gives way. */
public final class RivalTerrains {
    private final CourtView replica;
    private final TerrainElection election;
    private final Following following;

    /** Since when each rival's clock has been ahead. */
    private final Map<Fingerprint, CourtTime> aheadSince = new LruMap<>(Member.MAX_OF_A_KIND);

    /** To a rival's report. */
    public enum Answer {
        NONE,
        /** With this terrain's state, by which the rival will see that it ranks lower. */
        COMPARE,
        /** With the word that this terrain stays, which the rival cannot work out for itself. */
        HOLD,
        GIVE_WAY
    }

    public RivalTerrains(CourtView replica, TerrainElection election, Following following) {
        this.replica = replica;
        this.election = election;
        this.following = following;
    }

    public Answer meet(Arrival arrival, CourtReport report, CourtState own, CourtTime now) {
        Fingerprint rival = arrival.signer();
        if (!replica.keys().hasTakenPart(rival)) {
            return Answer.NONE;
        }
        boolean isAhead = arrival.sentAt().secondsSince(now) > Timing.CLOCK_SLEPT;
        if (!isAhead) {
            aheadSince.remove(rival);
        } else if (now.secondsSince(aheadSince.computeIfAbsent(rival, first -> now)) < Timing.ASK_MEMBER) {
            // This process may have slept. By then its members have told it so, or it no longer counts them.
            return Answer.NONE;
        }
        boolean isBeaten = election.givesWay(own, report.state(), arrival.sentAt(), now)
                || report.occasion().equals(new CourtReport.Holding(own.terrain()));
        if (isBeaten && !following.holdsAgainst(rival, now)) {
            return Answer.GIVE_WAY;
        }
        return isBeaten || isAhead ? Answer.HOLD : Answer.COMPARE;
    }
}
