package squash.net.protocol.node;

import java.util.List;
import java.util.Map;
import squash.net.protocol.replica.Role;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.message.Ask;
import squash.net.wire.message.CourtReport;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;

/** Feeds the court clock with the terrain's stamps, and, for a member, with round trips. */
public final class ClockSync extends Role {
    private static final int QUICK_ECHOES = 4;
    private static final double QUICK_SECONDS = 0.15;
    private static final double SLOW_SECONDS = 4;
    private static final double ECHOES_A_SECOND = 2;
    private static final int MAX_ASKS_OPEN = 8;

    private final CourtClock clock;
    private final Map<Integer, Double> askedAt = new LruMap<>(MAX_ASKS_OPEN);
    private Id timed = Id.NOBODY;
    private int echoes;
    private CourtTime askAt = CourtTime.ZERO;
    private double roundTripSeconds;

    public ClockSync(Context context, CourtClock clock) {
        super(context);
        this.clock = clock;
    }

    /** 0 for a watcher, and in the terrain's own process. */
    public double roundTripSeconds() {
        return replica.isHosted() ? 0 : roundTripSeconds;
    }

    @Override
    public void hear(Arrival arrival, CourtTime now) {
        if (arrival.from() == null || replica.isHosted() || !arrival.sender().equals(replica.terrain())) {
            return;
        }
        clock.stamped(arrival.sentAt(), clock.readAt());
        if (arrival.message() instanceof CourtReport report
                && report.occasion() instanceof CourtReport.Echo echo
                && echo.to().equals(voice.id())) {
            Double asked = askedAt.remove(echo.sequence());
            if (asked != null) {
                clock.echoed(arrival.sentAt(), asked);
                roundTripSeconds = clock.readAt() - asked;
                askAt = ++echoes < QUICK_ECHOES || clock.isInDoubt() ? askAt : now.plus(restSeconds());
            }
        }
    }

    @Override
    public CourtTime act(CourtTime now) {
        if (replica.isHosted() || replica.voicedBy(voice.id()).isEmpty()) {
            return CourtTime.NEVER;
        }
        if (!timed.equals(replica.terrain())) {
            timed = replica.terrain();
            echoes = 0;
            askAt = now;
        }
        if (!now.isBefore(askAt)) {
            askedAt.put(channel.say(voice, new Ask(Ask.Purpose.TIME, List.of(timed)), now), clock.readAt());
            askAt = now.plus(echoes < QUICK_ECHOES ? QUICK_SECONDS : SLOW_SECONDS / 4);
        }
        return askAt;
    }

    /** An echo is a whole court, so the members of a large one share the same few. */
    private double restSeconds() {
        return Math.max(SLOW_SECONDS, replica.roster().size() / ECHOES_A_SECOND);
    }
}
