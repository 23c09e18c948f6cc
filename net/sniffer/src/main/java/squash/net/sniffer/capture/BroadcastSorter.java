package squash.net.sniffer.capture;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import squash.net.lan.BroadcastCopies;
import squash.net.lan.Nic;
import squash.net.sniffer.sockets.SocketRole;
import squash.net.wire.message.Address;

/** Where sockets are bound to the wildcard address, each gets a copy of every broadcast. This leaves those out. */
final class BroadcastSorter {
    /** Long enough for the system to have given a broadcast to every socket. */
    static final int HELD_MILLIS = 20;

    private record Held(SocketRole role, Udp udp) {}

    private final BroadcastCopies<SocketRole> copies = new BroadcastCopies<>();
    private final Queue<Held> held = new ArrayDeque<>();
    private final Supplier<List<Nic>> nics;

    BroadcastSorter(Supplier<List<Nic>> nics) {
        this.nics = nics;
    }

    /** Broadcasts are kept only if they are for this port. */
    void take(SocketRole role, Udp udp, int broadcastPort) {
        if (!role.hearsAllBroadcasts()) {
            held.add(new Held(role, udp));
            return;
        }
        copies.note(udp.from(), udp.payload(), udp.micros());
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
            if (!udp.isMulticast() || !copies.isCopy(next.role(), udp.from(), udp.payload(), udp.micros())) {
                onward.accept(udp);
            }
        }
    }

    /** A wildcard socket does not tell where a broadcast was sent, so it is taken to be for its sender's subnet. */
    private Udp onItsSubnet(Udp udp) {
        return nics.get().stream()
                .filter(nic -> nic.broadcast() != 0 && (udp.from().ip() | -1 >>> nic.prefix()) == nic.broadcast())
                .findFirst()
                .map(nic -> Udp.whole(
                        udp.micros(),
                        nic.name(),
                        udp.from(),
                        new Address(nic.broadcast(), udp.to().port()),
                        udp.payload()))
                .orElse(udp);
    }
}
