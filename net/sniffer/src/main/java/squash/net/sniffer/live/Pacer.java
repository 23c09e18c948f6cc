package squash.net.sniffer.live;

/** Says when the next datagram is due. A short delay is made up for; a long one is not, as that would be a flood. */
public final class Pacer {
    private static final long SECOND_NANOS = 1_000_000_000;
    private static final long MAX_BEHIND_NANOS = 50_000_000;

    private final long intervalNanos;
    private final long startNanos;
    private long dueNanos;

    public Pacer(int perSecond, long nowNanos) {
        intervalNanos = (SECOND_NANOS + perSecond - 1) / perSecond;
        startNanos = nowNanos;
        dueNanos = nowNanos;
    }

    /** 0 if one is due, and then it counts as sent. */
    public long nanosToWait(long nowNanos) {
        long early = dueNanos - nowNanos;
        if (early > 0) {
            return early;
        }
        dueNanos = (-early > MAX_BEHIND_NANOS ? nowNanos : dueNanos) + intervalNanos;
        return 0;
    }

    /** Since the start. */
    public long micros(long nowNanos) {
        return (nowNanos - startNanos) / 1000;
    }
}
