package squash.net.role;

import java.util.Map;
import squash.net.wire.ImpactReport;
import squash.net.wire.Member;
import squash.net.wire.Recent;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.flight.Flight;
import squash.sim.flight.Impact;

/** The terrain's part in a flight: it reports each meeting of a ball and a surface as it happens. */
final class WallWatch {
    /** An impact older than this, as after a late strike or a pause, is no news. */
    private static final double NEWS_SECONDS = 0.5;

    private final Channel channel;
    private final Listener listener;
    private final Voice voice;
    private final Map<Id, Watch> watches = new Recent<>(Member.MAX_OF_A_KIND);
    private int version = -1;
    private CourtTime nextAt = CourtTime.NEVER;

    private record Watch(int mark, CourtTime reportedUntil) {}

    WallWatch(Channel channel, Listener listener, Voice voice) {
        this.channel = channel;
        this.listener = listener;
        this.voice = voice;
    }

    CourtTime act(CourtTime now) {
        if (listener.knowsTheCourt() && (version != listener.version() || !now.isBefore(nextAt))) {
            version = listener.version();
            nextAt = CourtTime.NEVER;
            listener.openHistories().forEach(history -> nextAt = nextAt.orEarlier(watch(history, now)));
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
            flight.impactsBetween(after, until)
                    .forEach(impact -> channel.say(voice, ImpactReport.of(ball, mark, impact), now));
            watches.put(ball, new Watch(mark, until));
        }
        return flight.impactAfter(now)
                .map(Impact::at)
                .filter(at -> !at.isAfter(history.endsAt()))
                .orElse(CourtTime.NEVER);
    }
}
