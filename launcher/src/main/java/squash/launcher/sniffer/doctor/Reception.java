package squash.launcher.sniffer.doctor;

import java.util.DoubleSummaryStatistics;
import org.jspecify.annotations.Nullable;
import squash.net.capture.Sequence;

/** What has come from one peer by one route. */
final class Reception {
    /** A round that is this little behind the newest may be on its way still, as Wi-Fi holds multicast back. */
    private static final int ROUNDS_IN_FLIGHT = 3;

    private final Sequence rounds = new Sequence();
    private final DoubleSummaryStatistics tripMs = new DoubleSummaryStatistics();
    private int newestRound;
    private long lastMicros;

    void hear(long micros) {
        lastMicros = micros;
    }

    /** Whether it is the first copy. */
    boolean count(int round) {
        newestRound = Math.max(newestRound, round);
        return rounds.take(round);
    }

    void time(long tripMicros) {
        tripMs.accept(tripMicros / 1000.0);
    }

    long lastMicros() {
        return lastMicros;
    }

    /** Of the rounds up to the newest that came by any route; null if none was counted. */
    @Nullable
    Integer lossPercent(int newestByAnyRoute) {
        long overdue = Math.max(0, newestByAnyRoute - ROUNDS_IN_FLIGHT - newestRound);
        return rounds.expected() == 0
                ? null
                : Math.round(100f * (rounds.lost() + overdue) / (rounds.expected() + overdue));
    }

    @Nullable
    Double meanTripMs() {
        return tripMs.getCount() == 0 ? null : tripMs.getAverage();
    }
}
