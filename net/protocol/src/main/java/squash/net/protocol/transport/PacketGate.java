package squash.net.protocol.transport;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Counter;
import squash.net.protocol.Datagram;
import squash.net.protocol.Observer;
import squash.net.protocol.Sockets;
import squash.net.wire.Codec;
import squash.net.wire.Decoded;
import squash.net.wire.Header;
import squash.net.wire.NewerAnnounce;
import squash.net.wire.Packet;
import squash.net.wire.Seal;
import squash.net.wire.Versions;
import squash.net.wire.message.Message;
import squash.sim.court.LruMap;

/** Where bytes become packets and packets become bytes. It checks seals, spots duplicates, and keeps the counters. */
public final class PacketGate {
    private static final int MAX_SENDERS = 512;
    private static final int MAX_NOTES = 64;

    private final Codec codec;
    private final int speaks;
    private final Sockets post;
    private final Observer observer;
    private final @Nullable Seal seal;
    private final boolean recorded;
    private final Map<Counter, Long> counts = new EnumMap<>(Counter.class);
    private final Map<Long, ReplayWindow> friends = new LruMap<>(MAX_SENDERS);

    /** Kept apart, so that a packet without the seal cannot use up the sequence numbers of one with it. */
    private final Map<Long, ReplayWindow> strangers = new LruMap<>(MAX_SENDERS);

    private final Set<String> noted = new HashSet<>();

    public PacketGate(Protocol protocol, Sockets post, Observer observer, @Nullable Seal seal, boolean recorded) {
        speaks = protocol.speaks();
        codec = new Codec(speaks);
        this.post = post;
        this.observer = observer;
        this.seal = seal;
        this.recorded = recorded;
    }

    public Sockets post() {
        return post;
    }

    public Observer observer() {
        return observer;
    }

    public boolean isPrivate() {
        return seal != null;
    }

    int speaks() {
        return speaks;
    }

    public Optional<Admitted> admit(Datagram datagram) {
        Decoded decoded = codec.decode(datagram.bytes());
        if (!(decoded instanceof Packet packet)) {
            return drop(decoded, datagram);
        }
        boolean sealed = packet.header().sealed();
        boolean trusted = recorded || (seal == null ? !sealed : sealed && seal.isOn(datagram.bytes()));
        boolean repeat = !isNew(packet, trusted);
        if (repeat) {
            count(Counter.DUPLICATE);
        } else {
            observer.heard(packet, datagram.from());
        }
        return Optional.of(new Arrival(
                packet, Versions.of(datagram.bytes()), datagram.from(), datagram.unicast(), trusted, repeat));
    }

    /** The packet's bytes. When multicast brings them back to this process, they are a duplicate. */
    public byte[] bytesOf(Packet packet, int version) {
        expectEcho(packet);
        return encode(packet, version);
    }

    byte[] encode(Packet packet, int version) {
        return codec.encode(packet, seal, version);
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
            observer.note(line);
        }
    }

    private Optional<Admitted> drop(Decoded decoded, Datagram datagram) {
        if (!(decoded instanceof Decoded.OtherVersion other)) {
            count(decoded instanceof Decoded.Foreign ? Counter.FOREIGN : Counter.MALFORMED);
            return Optional.empty();
        }
        count(Counter.OTHER_VERSION);
        Optional<NewerAnnounce> newer = other.announces() ? Codec.decodeNewer(datagram.bytes()) : Optional.empty();
        if (other.announces() && newer.isEmpty()) {
            noteOnce("the court at " + datagram.from().host()
                    + " runs another version of the game (this one speaks protocol " + speaks
                    + "). Use the same release on both machines.");
        }
        return newer.map(announce -> new Admitted.TooNew(announce, datagram.from()));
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
