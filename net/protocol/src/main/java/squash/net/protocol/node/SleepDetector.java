package squash.net.protocol.node;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import squash.net.protocol.Timing;
import squash.net.protocol.replica.CourtView;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.CourtReport;
import squash.sim.court.CourtTime;

/**
 * A suspended machine's clock stands still. Others learn the time from the terrain, and a terrain from them: from most
 * of them, so that no one member can set the court's clock.
 */
public final class SleepDetector {
    private final CourtView replica;

    /** The processes whose latest stamp was ahead of this one's clock. */
    private final Set<Fingerprint> ahead = new HashSet<>();

    public SleepDetector(CourtView replica) {
        this.replica = replica;
    }

    /** Whether this process is the terrain's, and must catch up with that stamp. */
    public boolean hasSlept(Arrival arrival, CourtTime now) {
        if (!replica.isHosted() || arrival.isRelayed()) {
            return false;
        } else if (arrival.sentAt().secondsSince(now) <= Timing.CLOCK_SLEPT) {
            ahead.remove(arrival.signer());
            return false;
        } else if (replica.voicedBy(arrival.sender()).isEmpty() && !isARivals(arrival)) {
            return false;
        }
        Set<Fingerprint> others = replica.roster().stream()
                .filter(member -> member.isGuest() && member.address() != null)
                .flatMap(member -> replica.keys().of(member.voice()).stream())
                .collect(Collectors.toSet());
        ahead.add(arrival.signer());
        ahead.retainAll(others);
        boolean hasSlept = 2 * ahead.size() > others.size();
        if (hasSlept) {
            ahead.clear();
        }
        return hasSlept;
    }

    private static boolean isARivals(Arrival arrival) {
        return arrival.message() instanceof CourtReport report
                && report.state().terrain().equals(arrival.sender());
    }
}
