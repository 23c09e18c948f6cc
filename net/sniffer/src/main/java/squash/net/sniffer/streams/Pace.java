package squash.net.sniffer.streams;

/** How fast a stream's datagrams come, by which a silence tells how many it could have held. */
final class Pace {
    /** A longer silence is a pause or an outage, and says nothing of the pace. */
    private static final long LONGEST_INTERVAL_MICROS = 1_000_000;

    private long lastMicros;
    private long datagrams;
    private long intervals;
    private long flowingMicros;
    private long longestMicros;
    private long stallMicros;
    private long stallEndMicros;

    Pace(long nowMicros) {
        lastMicros = nowMicros;
    }

    /** Takes a datagram that is so many further on than the last. */
    void take(long micros, int steps) {
        long interval = silenceUntil(micros);
        if (datagrams++ > 0 && interval <= LONGEST_INTERVAL_MICROS) {
            intervals += steps;
            flowingMicros += interval;
            longestMicros = steps == 1 ? Math.max(longestMicros, interval) : longestMicros;
        }
        if (interval > backlogAt(micros)) {
            stallMicros = interval;
            stallEndMicros = micros;
        }
        lastMicros = Math.max(lastMicros, micros);
    }

    long silenceUntil(long micros) {
        return Math.max(0, micros - lastMicros);
    }

    /**
     * How much later than they came the last datagrams may have been timed. After a stall here, those that waited in
     * the socket are all timed at its end.
     */
    long backlogAt(long micros) {
        return micros - stallEndMicros <= LONGEST_INTERVAL_MICROS ? stallMicros : 0;
    }

    /** 0 until it is known. */
    double meanMicros() {
        return flowingMicros / Math.max(1.0, (double) intervals);
    }

    /** Between two datagrams that were sent one after the other. */
    long longestMicros() {
        return longestMicros;
    }

    long intervals() {
        return intervals;
    }
}
