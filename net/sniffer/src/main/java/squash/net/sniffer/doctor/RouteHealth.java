package squash.net.sniffer.doctor;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Id;
import squash.sim.court.Labelled;

/** How one route fares in one direction. The loss is known only between two doctors. */
public record RouteHealth(State state, @Nullable Integer lossPercent) {
    static final RouteHealth UNTESTED = new RouteHealth(State.UNTESTED, null);
    static final RouteHealth BLOCKED = new RouteHealth(State.BLOCKED, null);
    static final RouteHealth WORKS = new RouteHealth(State.WORKS, null);

    /** A route that has stopped worked at first, and is silent now though the peer is still heard. */
    public enum State implements Labelled {
        WORKS,
        STOPPED,
        BLOCKED,
        UNTESTED
    }

    boolean works() {
        return state == State.WORKS;
    }

    boolean fails() {
        return state == State.STOPPED || state == State.BLOCKED;
    }

    public String label() {
        return state.label();
    }

    /** Notices when multicast from a peer stops, and when it comes back. */
    public static final class Outages {
        private final Set<Id> stopped = new HashSet<>();

        /** Multicast from this peer has stopped, having last come at this time, or else has resumed. */
        public record Change(Peer peer, boolean stopped, long micros) {}

        /** Since the last call. */
        public List<Change> changes(List<Peer> peers) {
            stopped.retainAll(peers.stream().map(Peer::id).toList());
            var changes = new ArrayList<Change>();
            for (Peer peer : peers) {
                boolean silent = peer.from(Route.MULTICAST).state() == State.STOPPED;
                if (silent ? stopped.add(peer.id()) : stopped.remove(peer.id())) {
                    changes.add(new Change(peer, silent, peer.lastMicros(Route.MULTICAST)));
                }
            }
            return changes;
        }
    }
}
