package squash.net.sniffer.streams;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A flow's rate, loss and jitter from its first packet to its last. As it grows longer, its steps grow wider. */
public final class StreamHistory {
    static final int MAX_STEPS = 300;

    private static final long FIRST_STEP_MICROS = 100_000;

    /**
     * What happened in one step. Those in which nothing came are left out.
     *
     * @param missing those that were found in it to be missing
     * @param jitterMs the highest; NaN if it is not known
     */
    public record Step(long fromMicros, long toMicros, long bytes, long missing, double jitterMs) {
        public double bitsPerSecond() {
            return 8e6 * bytes / (toMicros - fromMicros);
        }

        private Step plus(Step other) {
            double jitter = Double.isNaN(jitterMs) || other.jitterMs > jitterMs ? other.jitterMs : jitterMs;
            return new Step(fromMicros, toMicros, bytes + other.bytes, missing + other.missing, jitter);
        }
    }

    private final @Nullable StreamTracker tracker;
    private List<Step> steps = new ArrayList<>();
    private long stepMicros = FIRST_STEP_MICROS;
    private long startMicros;
    private long openMicros = -1;
    private long openBytes;
    private long missing;

    StreamHistory(@Nullable StreamTracker tracker) {
        this.tracker = tracker;
    }

    /** Takes a datagram before the tracker does. The tracker is asked only once in each tenth of a second. */
    void add(long micros, int length) {
        if (openMicros < 0) {
            startMicros = micros - micros % FIRST_STEP_MICROS;
            openMicros = startMicros;
        } else if (micros >= openMicros + FIRST_STEP_MICROS) {
            missing = close(steps);
            openMicros = micros - micros % FIRST_STEP_MICROS;
            openBytes = 0;
            while (openMicros - startMicros >= MAX_STEPS * stepMicros) {
                stepMicros *= 2;
                List<Step> narrow = steps;
                steps = new ArrayList<>();
                narrow.forEach(step -> append(steps, step));
            }
        }
        openBytes += length;
    }

    /** Oldest first. */
    List<Step> steps() {
        var all = new ArrayList<>(steps);
        close(all);
        return all;
    }

    /** Adds the tenth of a second that is open to these steps, and returns how many are missing in all. */
    private long close(List<Step> all) {
        Delivery delivery = tracker == null ? null : tracker.delivery(0);
        long total = delivery == null ? 0 : delivery.missing();
        append(
                all,
                new Step(
                        openMicros,
                        openMicros,
                        openBytes,
                        Math.max(0, total - missing),
                        delivery == null ? Double.NaN : delivery.jitterMs().orElse(Double.NaN)));
        // What has come late was not missing after all.
        long found = missing - total;
        for (int index = all.size() - 1; index >= 0 && found > 0; index--) {
            long taken = Math.min(found, all.get(index).missing());
            all.set(index, all.get(index).plus(new Step(0, 0, 0, -taken, Double.NaN)));
            found -= taken;
        }
        return total;
    }

    private void append(List<Step> all, Step part) {
        long from = part.fromMicros() - (part.fromMicros() - startMicros) % stepMicros;
        int last = all.size() - 1;
        if (last >= 0 && all.get(last).fromMicros() == from) {
            all.set(last, all.get(last).plus(part));
        } else {
            all.add(new Step(from, from + stepMicros, part.bytes(), part.missing(), part.jitterMs()));
        }
    }
}
