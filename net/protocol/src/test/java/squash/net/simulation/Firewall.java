package squash.net.simulation;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import squash.net.wire.message.Address;

/** What stands between one machine and the simulated LAN. It tracks flows as Linux does, but never forgets one. */
final class Firewall {
    private final Kind kind;
    /** The port that the LAN sees, by each flow that began inside. */
    private final Map<Flow, Integer> outerPorts = new HashMap<>();
    /** The port inside, by each flow as the LAN sees it. */
    private final Map<Flow, Integer> innerPorts = new HashMap<>();

    private final Map<Integer, Integer> latestPorts = new HashMap<>();
    private final Set<Flow> strays = new HashSet<>();
    private int nextPort = 50_000;

    enum Kind {
        NONE,
        REPLIES_ONLY,
        /** Replies, and anything to the ports that the doctor names. */
        PORTS_OPEN,
        /** It keeps a port, unless a stray datagram from that peer has taken it; and from then on, the new one. */
        NAT,
        /** Another port for every peer. */
        SYMMETRIC_NAT
    }

    private record Flow(int port, Address peer) {}

    Firewall(Kind kind) {
        this.kind = kind;
    }

    boolean isAbsent() {
        return kind == Kind.NONE;
    }

    boolean letsGroupsIn() {
        return kind == Kind.NONE || kind == Kind.PORTS_OPEN;
    }

    boolean letsGroupsOut() {
        return kind != Kind.NAT && kind != Kind.SYMMETRIC_NAT;
    }

    /** The port from which the LAN sees it come. */
    int leave(int port, Address to) {
        int outer = outerPorts.computeIfAbsent(new Flow(port, to), flow -> {
            int usual = latestPorts.getOrDefault(port, port);
            boolean taken = kind == Kind.NAT && strays.contains(new Flow(usual, to));
            latestPorts.put(port, taken || kind == Kind.SYMMETRIC_NAT ? nextPort++ : usual);
            return latestPorts.get(port);
        });
        innerPorts.put(new Flow(outer, to), port);
        return outer;
    }

    /** The port that it reaches; 0 if it is dropped. */
    int enter(int port, Address from) {
        var flow = new Flow(port, from);
        if (kind == Kind.NONE || (kind == Kind.PORTS_OPEN && port <= Station.PORT + 2)) {
            return port;
        }
        strays.add(flow);
        return innerPorts.getOrDefault(flow, 0);
    }
}
