package squash.net.role;

import java.util.List;
import java.util.Map;
import squash.net.wire.Ask;
import squash.net.wire.CourtReport;
import squash.net.wire.Recent;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/** Feeds the court clock with the terrain's stamps, and, for a member, with round trips. */
final class Timekeeper implements Role {
    private static final int QUICK_ECHOES = 4;
    private static final double QUICK_SECONDS = 0.15;
    private static final double SLOW_SECONDS = 4;
    private static final int MAX_ASKS_OPEN = 8;

    private final Channel channel;
    private final Listener listener;
    private final CourtClock clock;
    private final Voice voice;
    private final Map<Integer, Double> askedAt = new Recent<>(MAX_ASKS_OPEN);
    private Id timed = Id.NOBODY;
    private int echoes;
    private CourtTime askAt = CourtTime.ZERO;
    private double roundTripSeconds;

    Timekeeper(Channel channel, Listener listener, CourtClock clock, Voice voice) {
        this.channel = channel;
        this.listener = listener;
        this.clock = clock;
        this.voice = voice;
    }

    /** 0 for a watcher, and in the terrain's own process. */
    double roundTripSeconds() {
        return listener.isHosted() ? 0 : roundTripSeconds;
    }

    @Override
    public void hear(Arrival arrival, CourtTime now) {
        if (arrival.from() == null || listener.isHosted() || !arrival.sender().equals(listener.terrain())) {
            return;
        }
        clock.stamped(arrival.header().time(), clock.readAt());
        if (arrival.message() instanceof CourtReport report
                && report.occasion() instanceof CourtReport.Echo echo
                && echo.to().equals(voice.id())) {
            Double asked = askedAt.remove(echo.sequence());
            if (asked != null) {
                clock.echoed(arrival.header().time(), asked);
                roundTripSeconds = clock.readAt() - asked;
                askAt = ++echoes < QUICK_ECHOES ? askAt : now.plus(SLOW_SECONDS);
            }
        }
    }

    @Override
    public CourtTime act(CourtTime now) {
        if (listener.isHosted() || listener.voicedBy(voice.id()).isEmpty()) {
            return CourtTime.NEVER;
        }
        if (!timed.equals(listener.terrain())) {
            timed = listener.terrain();
            echoes = 0;
            askAt = now;
        }
        if (!now.isBefore(askAt)) {
            askedAt.put(channel.say(voice, new Ask(Ask.Purpose.TIME, List.of(timed)), now), clock.readAt());
            askAt = now.plus(echoes < QUICK_ECHOES ? QUICK_SECONDS : SLOW_SECONDS / 4);
        }
        return askAt;
    }
}
