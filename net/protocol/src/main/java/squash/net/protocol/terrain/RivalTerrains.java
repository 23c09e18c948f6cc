package squash.net.protocol.terrain;

import java.util.Map;
import java.util.stream.Stream;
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
final class RivalTerrains {
    private final CourtView replica;
    private final Election<CourtState> election;
    private final Following following;

    /** Since when each rival's clock has been ahead. */
    private final Map<Fingerprint, CourtTime> aheadSince = new LruMap<>(Member.MAX_OF_A_KIND);

    private CourtTime rivalSince = CourtTime.ZERO;
    private CourtTime rivalAt = CourtTime.ZERO;

    /** To a rival's report. */
    enum Answer {
        NONE,
        /** With this terrain's state, by which the rival will see that it ranks lower. */
        COMPARE,
        /** With the word that this terrain stays, which the rival cannot work out for itself. */
        HOLD,
        GIVE_WAY
    }

    RivalTerrains(CourtView replica, Following following) {
        this.replica = replica;
        this.following = following;
        election = TerrainElection.on(replica);
    }

    Answer meet(Arrival arrival, CourtReport report, CourtState own, CourtTime now) {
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
        boolean isBeaten = givesWay(own, report.state(), arrival.sentAt(), now)
                || report.occasion().equals(new CourtReport.Holding(own.terrain()));
        if (isBeaten && !following.holdsAgainst(rival, now)) {
            return Answer.GIVE_WAY;
        }
        return isBeaten || isAhead ? Answer.HOLD : Answer.COMPARE;
    }

    /** A rival whose clock is behind has slept, and decides nothing. It finds that out from this one's stamps. */
    boolean givesWay(CourtState own, CourtState rival, CourtTime sentAt, CourtTime now) {
        rivalSince = now.secondsSince(rivalAt) > Timing.HEARD_LATELY ? now : rivalSince;
        rivalAt = now;
        boolean isSettled = !countTheSamePlayer(own, rival) || now.secondsSince(rivalSince) > Timing.HEARD_LATELY;
        return now.secondsSince(sentAt) < Timing.RIVAL_STALE && isSettled && election.givesWay(own, rival);
    }

    /** After a brief split one of them has yet to hear whom its players go by now. */
    private static boolean countTheSamePlayer(CourtState own, CourtState rival) {
        long players = Stream.concat(own.roster().stream(), rival.roster().stream())
                .filter(member -> member.plays() && member.isGuest())
                .map(Member::id)
                .distinct()
                .count();
        return own.heard() + rival.heard() > players;
    }
}
