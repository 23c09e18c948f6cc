package squash.net.sniffer.doctor;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import squash.sim.court.Id;

/** Notices when multicast from a peer stops, and when it comes back. */
public final class Outages {
    private final Set<Id> stopped = new HashSet<>();

    /** Multicast from this peer has stopped, having last come at this time, or else has resumed. */
    public record Change(Peer peer, boolean stopped, long micros) {}

    /** Since the last call. */
    public List<Change> changes(List<Peer> peers) {
        stopped.retainAll(peers.stream().map(Peer::id).toList());
        var changes = new ArrayList<Change>();
        for (Peer peer : peers) {
            boolean silent = peer.from(Route.MULTICAST).state() == RouteHealth.State.STOPPED;
            if (silent ? stopped.add(peer.id()) : stopped.remove(peer.id())) {
                changes.add(new Change(peer, silent, peer.lastMicros(Route.MULTICAST)));
            }
        }
        return changes;
    }
}
