package squash.net.protocol.terrain;

import java.util.Map;
import squash.net.protocol.replica.Role;
import squash.net.wire.message.ImpactReport;
import squash.net.wire.message.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.flight.Flight;
import squash.sim.flight.Impact;
import squash.sim.judge.History;

/** The terrain's part in a flight: it reports each meeting of a ball and a surface as it happens. */
final class ImpactReporter extends Role {
    /** An impact older than this, as after a late strike or a pause, is no news. */
    private static final double NEWS_SECONDS = 0.5;

    private final Map<Id, Watch> watches = new LruMap<>(Member.MAX_OF_A_KIND);
    private int revision = -1;
    private CourtTime nextAt = CourtTime.NEVER;

    private record Watch(int mark, CourtTime reportedUntil) {}

    ImpactReporter(Context context) {
        super(context);
    }

    @Override
    public CourtTime act(CourtTime now) {
        if (replica.knowsTheCourt() && (revision != replica.revision() || !now.isBefore(nextAt))) {
            revision = replica.revision();
            nextAt = CourtTime.NEVER;
            replica.openHistories().forEach(history -> nextAt = nextAt.orEarlier(watch(history, now)));
        }
        return nextAt;
    }

    private CourtTime watch(History history, CourtTime now) {
        Id ball = history.opening().ball();
        Flight flight = history.line().flight();
        int mark = flight.stroke().mark();
        Watch watch = watches.get(ball);
        CourtTime after = watch != null && watch.mark() == mark
                ? watch.reportedUntil()
                : flight.stroke().at();
        after = after.orLater(now.plus(-NEWS_SECONDS));
        CourtTime until = now.orEarlier(history.endsAt());
        if (until.isAfter(after)) {
            flight.impactsBetween(after, until).stream()
                    .filter(impact -> channel.hasBudget(now))
                    .forEach(impact -> channel.say(voice, ImpactReport.of(ball, mark, impact), now));
            watches.put(ball, new Watch(mark, until));
        }
        return flight.impactAfter(now)
                .map(Impact::at)
                .filter(at -> !at.isAfter(history.endsAt()))
                .orElse(CourtTime.NEVER);
    }
}
