package squash.net.sniffer.mpegts;

/** Counts the times that something which must keep coming has stayed away for too long. */
final class Deadline {
    private final long limitMicros;
    private long lastMicros;
    private boolean isOverdue;

    Deadline(long limitMicros, long nowMicros) {
        this.limitMicros = limitMicros;
        lastMicros = nowMicros;
    }

    void met(long micros) {
        lastMicros = micros;
        isOverdue = false;
    }

    /** True once for each absence. */
    boolean lapses(long nowMicros) {
        boolean lapses = !isOverdue && nowMicros - lastMicros > limitMicros;
        isOverdue |= lapses;
        return lapses;
    }
}
