package squash.net.protocol;

/** What one thread drives, on a real network or a simulated one. Times are seconds on any monotonic clock. */
public interface Program {
    /** Takes any bytes at all. */
    void hear(Datagram datagram, double now);

    /** Does what is due. The first call starts the program. */
    void wake(double now);

    /** When to wake it if nothing arrives. */
    double deadline();

    /** Says goodbye. */
    void quit(double now);

    boolean isDone();
}
