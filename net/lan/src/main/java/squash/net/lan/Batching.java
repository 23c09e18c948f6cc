package squash.net.lan;

/**
 * On a crowded court, waking for each datagram costs more than the datagrams do. While they come that fast, a process
 * lets them gather for a moment, and takes them together. Its own deadlines are kept.
 */
final class Batching {
    /** Datagrams a second. Eight players and a ball send less. */
    static final double CROWDED = 150;

    /** Less than the delay with which a move starts. */
    static final double GATHER_SECONDS = 0.02;

    private double countedSince = Double.NEGATIVE_INFINITY;
    private int count;
    private boolean crowded;
    private double heardAt = Double.NEGATIVE_INFINITY;

    void heard(double now) {
        if (now - countedSince >= 1) {
            crowded = count / (now - countedSince) > CROWDED;
            countedSince = now;
            count = 0;
        }
        count++;
        heardAt = now;
    }

    /** How long to leave the sockets alone. */
    double napSeconds(double now, double deadline) {
        return crowded ? Math.max(0, Math.min(deadline, heardAt + GATHER_SECONDS) - now) : 0;
    }
}
