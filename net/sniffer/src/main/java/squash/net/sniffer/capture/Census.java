package squash.net.sniffer.capture;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import squash.net.wire.Decoded;
import squash.net.wire.Packet;
import squash.net.wire.message.Address;
import squash.sim.court.Id;
import squash.sim.court.LruMap;

/** Statistics for each sender: by id for the game's own, and by address for the rest. */
public final class Census {
    /** Of each kind, so that junk cannot push out the game. Past it, the longest silent is forgotten. */
    public static final int MAX_SENDERS = 512;

    private final Map<Id, Sender> members = new LruMap<>(MAX_SENDERS);
    private final Map<Address, Sender> strangers = new LruMap<>(MAX_SENDERS);

    public void count(Udp udp, Decoded decoded) {
        Sender sender = decoded instanceof Packet packet
                ? members.computeIfAbsent(packet.header().sender(), id -> new Sender())
                : strangers.computeIfAbsent(udp.from(), address -> new Sender());
        sender.hear(udp, decoded);
    }

    public List<Sender> senders() {
        return Stream.concat(members.values().stream(), strangers.values().stream())
                .toList();
    }
}
