package squash.net.protocol.transport;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Counter;
import squash.net.protocol.Datagram;
import squash.net.protocol.Event;
import squash.net.protocol.Sockets;
import squash.net.wire.Codec;
import squash.net.wire.Decoded;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.Seal;
import squash.net.wire.message.Message;
import squash.net.wire.message.Query;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;

/** Where bytes become packets and packets become bytes. It checks seals, spots duplicates, and keeps the counters. */
public final class PacketGate {
    private static final int MAX_SENDERS = 512;
    private static final int MAX_NOTES = 64;

    private final Codec codec = new Codec();
    private final Sockets sockets;
    private final Consumer<Event> observer;
    private final @Nullable Seal seal;

    private final Map<Counter, Long> counts = new EnumMap<>(Counter.class);
    private final Map<Long, ReplayWindow> friends = new LruMap<>(MAX_SENDERS);

    /** Kept apart, so that a packet without the seal cannot use up the sequence numbers of one with it. */
    private final Map<Long, ReplayWindow> strangers = new LruMap<>(MAX_SENDERS);

    private final Set<String> noted = new HashSet<>();

    public PacketGate(Sockets sockets, Consumer<Event> observer, @Nullable Seal seal) {
        this.sockets = sockets;
        this.observer = observer;
        this.seal = seal;
    }

    public Sockets sockets() {
        return sockets;
    }

    public void tell(Event event) {
        observer.accept(event);
    }

    public boolean isPrivate() {
        return seal != null;
    }

    public Optional<Admitted> admit(Datagram datagram) {
        Decoded decoded = codec.decode(datagram.bytes());
        if (!(decoded instanceof Packet packet)) {
            return drop(decoded, datagram);
        }
        boolean sealed = packet.header().sealed();
        return Optional.of(admit(packet, datagram, seal == null ? !sealed : sealed && seal.isOn(datagram.bytes())));
    }

    /** For a datagram whose seal has been checked, or need not be. */
    public Arrival admit(Packet packet, Datagram datagram, boolean trusted) {
        boolean repeat = !isNew(packet, trusted);
        if (repeat) {
            count(Counter.DUPLICATE);
        } else {
            tell(new Event.Heard(packet, datagram));
        }
        return new Arrival(packet, datagram.from(), datagram.unicast(), trusted, repeat);
    }

    /** The packet's bytes. When multicast brings them back to this process, they are a duplicate. */
    public byte[] bytesOf(Packet packet) {
        expectEcho(packet);
        return encode(packet);
    }

    /** Of a query from someone who is on no court. */
    public byte[] bytesOf(Query query, Id asker, int sequence) {
        return bytesOf(new Packet(new Header(Id.NOBODY, asker, sequence, CourtTime.ZERO, false, false), query));
    }

    byte[] encode(Packet packet) {
        return codec.encode(packet, seal);
    }

    void expectEcho(Packet packet) {
        isNew(packet, packet.header().sealed() == isPrivate());
    }

    public boolean fits(Message message) {
        return codec.fits(message);
    }

    public void count(Counter counter) {
        counts.merge(counter, 1L, Long::sum);
    }

    public Map<Counter, Long> counts() {
        return Collections.unmodifiableMap(counts);
    }

    public void noteOnce(String line) {
        if (noted.size() < MAX_NOTES && noted.add(line)) {
            observer.accept(new Event.Note(line));
        }
    }

    private Optional<Admitted> drop(Decoded decoded, Datagram datagram) {
        if (!(decoded instanceof Decoded.OtherVersion other)) {
            count(decoded instanceof Decoded.Foreign ? Counter.FOREIGN : Counter.MALFORMED);
            return Optional.empty();
        }
        count(Counter.OTHER_VERSION);
        return Optional.ofNullable(other.court())
                .map(court -> new Admitted.OtherVersion(court, other.version(), datagram.from()));
    }

    /** Sequence 0 is for what goes to one peer alone, and is never a duplicate. */
    private boolean isNew(Packet packet, boolean trusted) {
        Header header = packet.header();
        long stream =
                (long) header.sender().value() << 1 | (packet.message().type().isLobby() ? 1 : 0);
        return header.sequence() == 0
                || (trusted ? friends : strangers)
                        .computeIfAbsent(stream, first -> new ReplayWindow())
                        .admit(header.sequence());
    }
}
