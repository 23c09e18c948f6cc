package squash.net.protocol.transport;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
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
import squash.net.wire.Envelope;
import squash.net.wire.Groups;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.Signed;
import squash.net.wire.crypto.CourtKey;
import squash.net.wire.crypto.Digest;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.message.Address;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.Message;
import squash.net.wire.message.PlayerReport;
import squash.net.wire.message.Query;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;

/** Where bytes become packets and packets become bytes. It has signatures checked, and keeps the counters. */
public final class PacketGate {
    private static final int MAX_UNTRUSTED = 1024;
    private static final int MAX_NOTES = 64;

    private final Codec codec = new Codec();
    private final Sockets sockets;
    private final Consumer<Event> observer;
    private final @Nullable SigningKey key;
    private final @Nullable Signers signers;
    private final @Nullable Passphrase passphrase;
    private final WorkBudget stretches = WorkBudget.ofStretches();
    private final Map<Counter, Long> counts = new EnumMap<>(Counter.class);

    /** Each by its number and its checksum, since anyone could use up a window of numbers that nobody signs. */
    private final Set<Long> untrusted = Collections.newSetFromMap(new LruMap<>(MAX_UNTRUSTED));

    private final Set<String> noted = new HashSet<>();
    private final Map<Id, PeerKeys> peers = new LruMap<>(1);
    private Id court = Id.NOBODY;
    private @Nullable CourtKey courtKey;

    /** With no key it checks no signature, and so trusts nothing, and loads no cryptography. */
    public PacketGate(
            Sockets sockets, Consumer<Event> observer, @Nullable SigningKey key, @Nullable Passphrase passphrase) {
        this.sockets = sockets;
        this.observer = observer;
        this.key = key;
        this.passphrase = passphrase;
        signers = key == null ? null : new Signers(key);
    }

    public Sockets sockets() {
        return sockets;
    }

    public void tell(Event event) {
        observer.accept(event);
    }

    public boolean isPrivate() {
        return passphrase != null;
    }

    /** Whether what it says is encrypted, as a watcher's of an old capture is not. */
    public boolean encrypts() {
        return courtKey != null;
    }

    Signers signers() {
        return Objects.requireNonNull(signers);
    }

    /** Those of the court or tournament that it attends, which it keeps if it leaves and comes back. */
    public PeerKeys keys() {
        return peers.computeIfAbsent(court, first -> new PeerKeys(signers()));
    }

    /** Of a court or a tournament that this process founds. Slow, if that is private. */
    public Origin founder() {
        return new Origin(signers().own(), passphrase == null ? null : passphrase.forANewCourt());
    }

    /** Of what this process says. */
    public Origin origin() {
        return new Origin(signers().own(), courtKey);
    }

    /** From now on it speaks on this court or tournament, or on none, and spends no time on others' signatures. */
    public void attend(Id next, @Nullable CourtKey itsKey) {
        court = next;
        courtKey = itsKey;
    }

    /** What is cheap comes first: the checksum, the court, the tag and the number, and only then the signature. */
    public Optional<Arrival> admit(Datagram datagram, double now) {
        Envelope envelope = Codec.envelopeOf(datagram.bytes());
        if (envelope != null && signers != null && concerns(envelope)) {
            CourtKey itsKey = courtKeyOf(envelope);
            Signed content = envelope.open(itsKey);
            if (content != null) {
                Signers.Verdict verdict = signers.check(envelope, content, datagram.from(), CourtTime.ofSeconds(now));
                if (verdict instanceof Signers.Authentic authentic) {
                    return read(
                            datagram, envelope, content, new Origin(authentic.signer(), itsKey), authentic.repeat());
                }
                count(((Signers.Refused) verdict).why());
                return Optional.empty();
            }
        }
        Decoded decoded = codec.decode(datagram.bytes());
        return decoded instanceof Packet packet
                ? Optional.of(arrival(packet, datagram, !isNew(datagram.bytes()), null, envelope))
                : drop(decoded, datagram);
    }

    /** For a packet of an old capture, whose reader has decoded it and checked any seal. */
    public Arrival admitUnsigned(Packet packet, Datagram datagram) {
        return arrival(
                packet, datagram, signers().isRepeatOfUnsigned(packet), new Origin(Fingerprint.UNSIGNED, null), null);
    }

    /** Whether it is encrypted, under a salt that this process has not tried its passphrase with. */
    public boolean isUntried(Arrival arrival) {
        Envelope envelope = arrival.envelope();
        return passphrase != null
                && envelope != null
                && envelope.header().sealed()
                && passphrase.isUntriedWith(envelope.salt());
    }

    /**
     * Tries the passphrase on an untried arrival, which is slow. Returns what that gives, or the same arrival if the
     * passphrase is wrong; and none if there was no need, or strangers have asked for it too often.
     */
    public Optional<Arrival> tryThePassphrase(Arrival arrival, double now) {
        Address from = arrival.from();
        if (from == null || !isUntried(arrival) || !stretches.take(from, CourtTime.ofSeconds(now))) {
            return Optional.empty();
        }
        Envelope envelope = Objects.requireNonNull(arrival.envelope());
        Objects.requireNonNull(passphrase).stretch(envelope.salt());
        return Optional.of(admit(new Datagram(envelope.datagram(), from, arrival.unicast()), now)
                .filter(Arrival::trusted)
                .orElse(arrival));
    }

    /** The packet's bytes, with the key shown. When multicast brings them back, they are a duplicate. */
    public byte[] bytesOf(Packet packet) {
        signers().sent(packet);
        return encode(packet, /* showsKey= */ true);
    }

    /** Asks every court on the LAN to announce itself. */
    public void query(LocalSender asker) {
        byte[] bytes = bytesOf(new Query(), asker.id(), asker.next(Message.Type.QUERY));
        sockets.multicast(Groups.LOBBY, bytes);
        sockets.broadcast(bytes);
    }

    public byte[] bytesOf(Query query, Id asker, int sequence) {
        byte[] bytes = codec.encode(query, asker, sequence);
        isNew(bytes);
        return bytes;
    }

    byte[] encode(Packet packet, boolean showsKey) {
        return codec.encode(packet, Objects.requireNonNull(key), showsKey, courtKey);
    }

    /** Of bytes that this process has encoded. */
    Digest digestOf(byte[] datagram) {
        Envelope envelope = Objects.requireNonNull(Codec.envelopeOf(datagram));
        return Objects.requireNonNull(envelope.open(courtKey)).digest();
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

    /** A process that is on no court looks for one, in the lobby or in a capture. */
    private boolean concerns(Envelope envelope) {
        Header header = envelope.header();
        Message.Type type = envelope.type();
        boolean isSought = court.equals(Id.NOBODY) && (type == Message.Type.COURT || type == Message.Type.KEYS);
        return header.sealed() == isPrivate()
                && !header.sender().equals(Id.NOBODY)
                && (header.court().equals(court) || type.isLobby() || isSought)
                && (!envelope.isRelayed()
                        || type == Message.Type.COURT
                        || type == Message.Type.BALL
                        || type == Message.Type.TOURNAMENT);
    }

    private @Nullable CourtKey courtKeyOf(Envelope envelope) {
        if (passphrase == null) {
            return null;
        }
        return courtKey != null && courtKey.salt() == envelope.salt() ? courtKey : passphrase.known(envelope.salt());
    }

    private Optional<Arrival> read(
            Datagram datagram, Envelope envelope, Signed content, Origin origin, boolean repeat) {
        Decoded decoded = Codec.decode(envelope, content);
        if (!repeat && decoded instanceof Packet packet && packet.message() instanceof PlayerReport.Notice notice) {
            signers().expect(packet.header().sender(), notice.report());
        }
        return decoded instanceof Packet packet
                ? Optional.of(arrival(packet, datagram, repeat, origin, envelope))
                : drop(decoded, datagram);
    }

    private Arrival arrival(
            Packet packet, Datagram datagram, boolean repeat, @Nullable Origin origin, @Nullable Envelope envelope) {
        if (repeat) {
            count(Counter.DUPLICATE);
        } else {
            tell(new Event.Heard(packet, datagram));
        }
        Packet heard = envelope != null && envelope.isRelayed() ? asTestimony(packet) : packet;
        return new Arrival(heard, datagram.from(), datagram.unicast(), repeat, origin, envelope);
    }

    private static Packet asTestimony(Packet packet) {
        Header header = packet.header();
        return new Packet(
                new Header(header.court(), Id.NOBODY, 0, header.time(), header.sealed(), false),
                packet.message() instanceof CourtReport report
                        ? new CourtReport(report.state(), new CourtReport.Witness(0))
                        : packet.message());
    }

    private Optional<Arrival> drop(Decoded decoded, Datagram datagram) {
        if (!(decoded instanceof Decoded.OtherVersion other)) {
            count(decoded instanceof Decoded.Foreign ? Counter.FOREIGN : Counter.MALFORMED);
            return Optional.empty();
        }
        count(Counter.OTHER_VERSION);
        return Optional.ofNullable(other.court())
                .map(court -> new Arrival(court, datagram.from(), datagram.unicast(), false, null, null));
    }

    /** Sequence 0 is for what goes to one peer alone, and is never a duplicate. */
    private boolean isNew(byte[] datagram) {
        var bytes = ByteBuffer.wrap(datagram);
        long sequence = bytes.getInt(Header.SEQUENCE_AT);
        int checksum = bytes.getInt(datagram.length - Codec.CHECKSUM_BYTES);
        return sequence == 0 || untrusted.add(sequence << Integer.SIZE | Integer.toUnsignedLong(checksum));
    }
}
