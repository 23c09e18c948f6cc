package squash.net.sniffer.live;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import squash.net.lan.Nic;
import squash.net.lan.SocketRole;
import squash.net.sniffer.capture.Udp;
import squash.net.wire.message.Address;
import squash.sim.court.LruMap;

/**
 * Tells broadcast from multicast where sockets must be bound to the wildcard address, as on Windows. There every socket
 * gets a copy of each broadcast, and one that has joined no group gets nothing else. This leaves the copies out. They
 * are counted, since the same bytes may have been multicast as well.
 */
final class BroadcastFilter {
    /** Long enough for the system to have given a broadcast to every socket. */
    static final int HELD_MILLIS = 20;

    private static final int MAX_REMEMBERED = 1024;

    /** A socket that has not had its copy by then has lost it. */
    private static final long REMEMBERED_MICROS = 500_000;

    private record Held(SocketRole role, Udp udp) {}

    private record Content(Address from, ByteBuffer payload) {}

    private static final class Tally {
        private final Map<SocketRole, Integer> copies = new HashMap<>();
        private int broadcasts;
        private long lastMicros;
    }

    private final Map<Content, Tally> tallies = new LruMap<>(MAX_REMEMBERED);
    private final Queue<Held> held = new ArrayDeque<>();
    private final Supplier<List<Nic>> nics;

    BroadcastFilter(Supplier<List<Nic>> nics) {
        this.nics = nics;
    }

    /** Broadcasts are kept only if they are for this port. */
    void take(SocketRole role, Udp udp, int broadcastPort) {
        if (!role.hearsAllBroadcasts()) {
            held.add(new Held(role, udp));
            return;
        }
        Tally tally = tallyOf(udp);
        tally.broadcasts++;
        tally.lastMicros = udp.micros();
        tallies.put(new Content(udp.from(), ByteBuffer.wrap(udp.payload())), tally);
        if (udp.to().port() == broadcastPort) {
            held.add(new Held(role, onItsSubnet(udp)));
        }
    }

    boolean holdsAnyFrom(long untilMicros) {
        return !held.isEmpty() && held.element().udp().micros() <= untilMicros;
    }

    /** Passes on what has been held since then, but for the groups' copies of broadcasts. */
    void release(long untilMicros, Consumer<Udp> onward) {
        while (holdsAnyFrom(untilMicros)) {
            Held next = held.remove();
            Udp udp = next.udp();
            if (!udp.isMulticast() || !isCopy(next.role(), udp)) {
                onward.accept(udp);
            }
        }
    }

    private boolean isCopy(SocketRole role, Udp udp) {
        Tally tally = tallyOf(udp);
        boolean isCopy = tally.copies.getOrDefault(role, 0) < tally.broadcasts;
        tally.copies.merge(role, isCopy ? 1 : 0, Integer::sum);
        return isCopy;
    }

    private Tally tallyOf(Udp udp) {
        Tally tally = tallies.get(new Content(udp.from(), ByteBuffer.wrap(udp.payload())));
        return tally == null || udp.micros() - tally.lastMicros > REMEMBERED_MICROS ? new Tally() : tally;
    }

    /** A wildcard socket does not tell where a broadcast was sent, so it is taken to be for its sender's subnet. */
    private Udp onItsSubnet(Udp udp) {
        for (Nic nic : nics.get()) {
            for (Nic.Subnet subnet : nic.subnets()) {
                if (subnet.broadcast() != 0 && subnet.holds(udp.from().ip())) {
                    return Udp.whole(
                            udp.micros(),
                            nic.name(),
                            udp.from(),
                            new Address(subnet.broadcast(), udp.to().port()),
                            udp.payload());
                }
            }
        }
        return udp;
    }
}
