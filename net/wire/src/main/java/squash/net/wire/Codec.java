package squash.net.wire;

import static squash.net.wire.HeaderLayout.FLAGS_AT;
import static squash.net.wire.HeaderLayout.SEALED;
import static squash.net.wire.HeaderLayout.TYPE_AT;
import static squash.net.wire.HeaderLayout.VERSION_AT;
import static squash.net.wire.HeaderLayout.WANTS_COPIES;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Announce;
import squash.net.wire.message.Message;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/**
 * Turns packets into datagrams and back: a fixed header, a Kryo body, a seal on a private court, and a checksum.
 * An instance belongs to one thread.
 */
public final class Codec {
    /** The version of a court that every release can play on, and the only one that a plain codec speaks. */
    public static final int VERSION = 1;

    public static final int MAX_BYTES = 1200;
    public static final int HEADER_BYTES = 24;
    public static final int CHECKSUM_BYTES = 4;

    /** The header, the checksum and the numbers of the two lobby types are the same in every version. */
    private static final byte[] MAGIC = {
        (byte) (HeaderLayout.MAGIC >> 16), (byte) (HeaderLayout.MAGIC >> 8), (byte) HeaderLayout.MAGIC
    };

    private static final int MAX_BODY_BYTES = MAX_BYTES - HEADER_BYTES - Seal.BYTES - CHECKSUM_BYTES;
    private static final List<Message.Type> TYPES = List.of(Message.Type.values());
    private static final Decoded FOREIGN = new Decoded.Foreign();

    private final Kryo kryo = new Kryo();
    private final Map<Message.Type, Class<? extends Message>> registered = new EnumMap<>(Message.Type.class);
    private final Output output = new Output(MAX_BYTES, -1);

    private final int speaks;

    public Codec() {
        this(VERSION);
    }

    public Codec(int speaks) {
        this.speaks = speaks;
        kryo.setRegistrationRequired(true);
        kryo.setReferences(false);
        kryo.setMaxDepth(2);
    }

    /** Loads now what the first message of this type would have to wait for. */
    public void prepareFor(Message.Type type) {
        classOf(type);
    }

    /** Whether a datagram has room for this message, even on a private court. */
    public boolean fits(Message message) {
        return writeBody(message, Versions.FIRST) <= MAX_BODY_BYTES;
    }

    /** A sealed header needs the seal. */
    public byte[] encode(Packet packet, @Nullable Seal seal) {
        return encode(packet, seal, Versions.FIRST);
    }

    /** For a court that needs this version. */
    public byte[] encode(Packet packet, @Nullable Seal seal, int version) {
        Header header = packet.header();
        if (writeBody(packet.message(), version) > MAX_BODY_BYTES) {
            throw new IllegalArgumentException(
                    "a " + packet.message().type().label() + " message is too long for a datagram");
        }
        var bytes = ByteBuffer.allocate(HEADER_BYTES + output.position() + trailerBytes(header.sealed()));
        bytes.put(MAGIC)
                .position(TYPE_AT)
                .put((byte) TYPES.indexOf(packet.message().type()))
                .put((byte) ((header.sealed() ? SEALED : 0) | (header.wantsCopies() ? WANTS_COPIES : 0)))
                .putInt(HeaderLayout.COURT_AT, header.court().value())
                .putInt(HeaderLayout.SENDER_AT, header.sender().value())
                .putInt(HeaderLayout.SEQUENCE_AT, header.sequence())
                .position(HeaderLayout.TIME_AT)
                .putShort((short) (header.time().micros() >>> 32))
                .putInt((int) header.time().micros())
                .put(output.getBuffer(), 0, output.position());
        new Versions(version, speaks).writeTo(bytes.array());
        if (header.sealed()) {
            bytes.put(Objects.requireNonNull(seal).tagOf(bytes.array(), bytes.position()));
        }
        return bytes.putInt(checksum(bytes.array())).array();
    }

    /** Never throws, whatever the bytes. It does not check a seal: see {@link Seal#isOn}. */
    public Decoded decode(byte[] datagram) {
        int length = datagram.length;
        if (length < MAGIC.length || !Arrays.equals(datagram, 0, MAGIC.length, MAGIC, 0, MAGIC.length)) {
            return FOREIGN;
        }
        int version = length > TYPE_AT ? datagram[VERSION_AT] & 0xFF : Versions.FIRST;
        if (version < Versions.FIRST || version > speaks) {
            return new Decoded.OtherVersion(version, datagram[TYPE_AT] == TYPES.indexOf(Message.Type.ANNOUNCE));
        }
        Decoded damage = damageOf(datagram);
        if (damage != null) {
            return damage;
        }
        int type = datagram[TYPE_AT] & 0xFF;
        if (type < TYPES.size()) {
            return readBody(readHeader(datagram), TYPES.get(type), version, datagram);
        }
        int sender = Versions.of(datagram).speaks();
        return sender > speaks
                ? new Decoded.OtherVersion(sender, false)
                : new Decoded.Malformed("no such type", TYPE_AT);
    }

    /** What every version can read of an announcement that decoded as another version's, if it is whole. */
    public static Optional<NewerAnnounce> decodeNewer(byte[] datagram) {
        if (damageOf(datagram) != null || Versions.of(datagram).needs() <= Versions.FIRST) {
            return Optional.empty();
        }
        Header header = readHeader(datagram);
        try {
            return Optional.of(new NewerAnnounce(header, CourtSummary.read(bodyOf(header, datagram))));
        } catch (IllegalArgumentException | KryoException unreadable) {
            return Optional.empty();
        }
    }

    private static Decoded.@Nullable Malformed damageOf(byte[] datagram) {
        int length = datagram.length;
        if (length > MAX_BYTES) {
            return new Decoded.Malformed("longer than 1200 bytes", MAX_BYTES);
        }
        if (length < HEADER_BYTES || length < HEADER_BYTES + trailerBytes((datagram[FLAGS_AT] & SEALED) != 0)) {
            return new Decoded.Malformed("cut short", length);
        }
        return ByteBuffer.wrap(datagram).getInt(length - CHECKSUM_BYTES) == checksum(datagram)
                ? null
                : new Decoded.Malformed("wrong checksum: damaged or cut short", length - CHECKSUM_BYTES);
    }

    private static Header readHeader(byte[] datagram) {
        ByteBuffer bytes = ByteBuffer.wrap(datagram).position(HeaderLayout.TIME_AT);
        int flags = datagram[FLAGS_AT];
        return new Header(
                new Id(bytes.getInt(HeaderLayout.COURT_AT)),
                new Id(bytes.getInt(HeaderLayout.SENDER_AT)),
                bytes.getInt(HeaderLayout.SEQUENCE_AT),
                new CourtTime(Short.toUnsignedLong(bytes.getShort()) << 32 | Integer.toUnsignedLong(bytes.getInt())),
                (flags & SEALED) != 0,
                (flags & WANTS_COPIES) != 0);
    }

    /** Bytes after the known fields are ignored, so that a later release can add fields at the end. */
    private Decoded readBody(Header header, Message.Type type, int version, byte[] datagram) {
        Input input = bodyOf(header, datagram);
        try {
            if (type == Message.Type.ANNOUNCE && version > Versions.FIRST) {
                CourtSummary.read(input);
            }
            return new Packet(header, kryo.readObject(input, classOf(type)));
        } catch (IllegalArgumentException refused) {
            return new Decoded.Malformed(String.valueOf(refused.getMessage()), input.position());
        } catch (RuntimeException unreadable) {
            return new Decoded.Malformed("the body is cut short or garbled", input.position());
        }
    }

    private static Input bodyOf(Header header, byte[] datagram) {
        var input = new Input(datagram, HEADER_BYTES, datagram.length - HEADER_BYTES - trailerBytes(header.sealed()));
        input.setMaxArraySize(MAX_BYTES);
        return input;
    }

    private int writeBody(Message message, int version) {
        classOf(message.type());
        output.reset();
        if (message instanceof Announce court && version > Versions.FIRST) {
            CourtSummary.of(court).write(output);
        }
        kryo.writeObject(output, message);
        return output.position();
    }

    /** Registers each type when it is first met, so that a short-lived command loads only what it uses. */
    private Class<? extends Message> classOf(Message.Type type) {
        return registered.computeIfAbsent(type, first -> {
            Format<?> format = Format.of(first);
            kryo.register(format.type(), format);
            return format.type();
        });
    }

    private static int trailerBytes(boolean sealed) {
        return CHECKSUM_BYTES + (sealed ? Seal.BYTES : 0);
    }

    private static int checksum(byte[] datagram) {
        var crc = new CRC32C();
        crc.update(datagram, 0, datagram.length - CHECKSUM_BYTES);
        return (int) crc.getValue();
    }
}
