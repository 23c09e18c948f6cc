package squash.net.sniffer.doctor;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.streams.SequenceCounter;

/** What has come from one peer by one route. */
final class RouteStats {
    /** A round that is this little behind the newest may be on its way still, as Wi-Fi holds multicast back. */
    private static final int ROUNDS_IN_FLIGHT = 3;

    private static final int TRIPS_KEPT = 25;
    /** Five seconds. One alone has too few probes to tell 10% from 30%. */
    private static final int RECENT_ROUNDS = 25;

    private final SequenceCounter rounds = new SequenceCounter();
    private final Deque<Long> tripsMicros = new ArrayDeque<>();
    private final NavigableSet<Integer> recent = new TreeSet<>();
    private int firstRound = Integer.MAX_VALUE;
    private int newestRound;
    private long lastMicros;

    void hear(long micros) {
        lastMicros = micros;
    }

    /** Whether it is the first copy. */
    boolean count(int round) {
        newestRound = Math.max(newestRound, round);
        firstRound = Math.min(firstRound, round);
        recent.add(round);
        recent.headSet(newestRound - RECENT_ROUNDS, true).clear();
        return rounds.take(round);
    }

    void time(long tripMicros) {
        tripsMicros.add(tripMicros);
        if (tripsMicros.size() > TRIPS_KEPT) {
            tripsMicros.remove();
        }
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

    /** Of the last few rounds up to the one that is due by now; null if none was counted. */
    @Nullable
    Integer recentLossPercent(int dueRound) {
        if (recent.isEmpty()) {
            return null;
        }
        int last = Math.max(newestRound, dueRound - ROUNDS_IN_FLIGHT);
        int span = Math.min(RECENT_ROUNDS, last - firstRound + 1);
        return Math.round(100f * (span - recent.tailSet(last - span, false).size()) / span);
    }

    /** The median of the latest, since the first few are slowed by a Java that is still starting. */
    @Nullable
    Double tripMs() {
        return tripsMicros.isEmpty()
                ? null
                : tripsMicros.stream().sorted().toList().get(tripsMicros.size() / 2) / 1000.0;
    }
}
