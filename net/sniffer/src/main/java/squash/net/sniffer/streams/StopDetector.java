package squash.net.sniffer.streams;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.decoders.TimeOfDay;
import squash.net.wire.message.Address.Ip;
import squash.sim.court.Text;

/** Finds the silences in one flow that are too long for its pace. */
public final class StopDetector {
    static final long MIN_SILENCE_MICROS = 1_000_000;

    private static final int MAX_KEPT = 16;
    private static final int MIN_SILENCE_INTERVALS = 5;

    /** What cannot be decoded is taken for a stream once it has kept coming for a second, at least this often. */
    private static final int STEADY_INTERVALS = 10;

    private final Ip group;
    private final JoinLog joins;
    private final boolean isKnownStream;
    private final Deque<Stop> past = new ArrayDeque<>();
    private long pastCount;
    private long intervals = -1;
    private long flowingMicros;
    private long sinceMicros;
    private long lastMicros;

    StopDetector(Ip group, JoinLog joins, boolean isKnownStream) {
        this.group = group;
        this.joins = joins;
        this.isKnownStream = isKnownStream;
    }

    void take(long micros) {
        if (intervals < 0) {
            sinceMicros = micros;
            intervals = 0;
        } else if (isStoppedAt(micros)) {
            past.addLast(stopUntil(micros, /* resumed= */ true));
            if (++pastCount > MAX_KEPT) {
                past.removeFirst();
            }
            sinceMicros = micros;
        } else {
            flowingMicros += Math.max(0, micros - lastMicros);
            intervals++;
        }
        lastMicros = Math.max(lastMicros, micros);
    }

    private boolean isStoppedAt(long micros) {
        double silence = (double) micros - lastMicros;
        boolean hasAPace =
                isKnownStream ? intervals >= 2 : intervals >= STEADY_INTERVALS && flowingMicros >= MIN_SILENCE_MICROS;
        return hasAPace && isTooLong(silence, flowingMicros / (double) intervals);
    }

    static boolean isTooLong(double silenceMicros, double intervalMicros) {
        return silenceMicros > MIN_SILENCE_MICROS && silenceMicros > MIN_SILENCE_INTERVALS * intervalMicros;
    }

    private Stop stopUntil(long micros, boolean resumed) {
        return new Stop(
                lastMicros,
                (micros - lastMicros) / 1e6,
                resumed,
                joins.explain(group, lastMicros, sinceMicros, pastCount > 0));
    }

    /** The latest ones, and last the one that is not over at this time, if there is one. */
    List<Stop> stopsAt(long micros) {
        var stops = new ArrayList<>(past);
        if (isStoppedAt(micros)) {
            stops.add(stopUntil(micros, /* resumed= */ false));
        }
        return stops;
    }

    /** Those that are too old to be among them. */
    long forgotten() {
        return pastCount - past.size();
    }

    /**
     * A silence in a stream.
     *
     * @param micros when its last packet came before that
     * @param seconds so far, unless it has resumed
     * @param expiry null unless it fits a snooping switch that has forgotten a join
     */
    public record Stop(long micros, double seconds, boolean resumed, JoinLog.@Nullable Expiry expiry) {
        /** What follows the stream's name in a sentence. */
        String predicate() {
            String length = Text.fixed(seconds, 1) + " s";
            String fact = "stopped at " + TimeOfDay.of(micros) + (resumed ? " for " : ", and has been silent for ")
                    + length + ".";
            return expiry == null ? fact : fact + " " + expiry.sentences();
        }
    }
}
