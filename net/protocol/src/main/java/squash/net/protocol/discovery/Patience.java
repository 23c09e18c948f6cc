package squash.net.protocol.discovery;

import java.util.Optional;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.PacketGate;

/** When a search gives up. Trying a passphrase keeps a process from listening, so it waits afresh after each try. */
public final class Patience {
    /** However many tries strangers bring about. */
    private static final double LONGEST_SECONDS = 5;

    private final PacketGate gate;
    private final double startedAt;
    private double since;
    private boolean hasTried;

    public Patience(PacketGate gate, double now) {
        this.gate = gate;
        startedAt = now;
        since = now;
    }

    /** The arrival, decrypted if the passphrase had yet to be tried on it and is right. */
    public Arrival tryThePassphrase(Arrival arrival, double now) {
        Optional<Arrival> tried = gate.tryThePassphrase(arrival, now);
        hasTried |= tried.isPresent();
        return tried.orElse(arrival);
    }

    public double endsAt(double seconds, double now) {
        since = hasTried ? Math.min(now, startedAt + LONGEST_SECONDS) : since;
        hasTried = false;
        return since + seconds;
    }
}
