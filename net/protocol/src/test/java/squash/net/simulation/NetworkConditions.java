package squash.net.simulation;

/** What a simulated network does to a datagram between two machines. Times are one way, in seconds. */
final class NetworkConditions {
    double loss;
    double delay = 0.0005;

    /** Up to this much more, which also reorders. */
    double jitter;

    double duplicates;

    /** On top of {@link #loss}; 1 blocks it. */
    double multicastLoss;

    /** Multicast is held back and let out this often, as by a Wi-Fi access point; 0 for never. */
    double multicastClump;

    boolean broadcastBlocked;

    void clear() {
        loss = 0;
        jitter = 0;
        duplicates = 0;
        multicastLoss = 0;
        multicastClump = 0;
        broadcastBlocked = false;
    }
}
