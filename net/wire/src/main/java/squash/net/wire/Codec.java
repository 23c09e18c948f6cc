package squash.net.wire;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import squash.net.wire.crypto.CourtKey;
import squash.net.wire.crypto.Primitives;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.message.Message;
import squash.net.wire.message.Query;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/**
 * Turns packets into datagrams and back: a fixed header, a body written with Kryo, its {@link Envelope}, and a
 * checksum. An instance belongs to one thread.
 */
public final class Codec {
    public static final int VERSION = 3;
    public static final int MAX_BYTES = 1200;
    public static final int HEADER_BYTES = 24;
    public static final int CHECKSUM_BYTES = 4;

    /** What a sealed datagram of version 1 or 2 has before its checksum. */
    public static final int OLD_SEAL_BYTES = 12;

    /** A query never changes, so that the courts of every release answer it, and can be listed. Nobody signs it. */
    private static final int QUERY_VERSION = 1;

    private static final byte[] MAGIC = {(byte) (Header.MAGIC >> 16), (byte) (Header.MAGIC >> 8), (byte) Header.MAGIC};
    private static final int MAX_BODY_BYTES =
            MAX_BYTES - HEADER_BYTES - Primitives.SIGNATURE_BYTES - Envelope.SEAL_BYTES - CHECKSUM_BYTES;
    private static final List<Message.Type> TYPES = List.of(Message.Type.values());
    private static final Decoded FOREIGN = new Decoded.Foreign();

    private final Out output = new Out(MAX_BYTES);

    /** Each is loaded when it is first met, so that a short-lived command loads only what it uses. */
    public static WireForm<? extends Message> formOf(Message.Type type) {
        return switch (type) {
            case QUERY -> LobbyForms.QUERY;
            case ANNOUNCE -> LobbyForms.ANNOUNCE;
            case JOIN -> CourtForms.JOIN;
            case COURT -> CourtForms.COURT;
            case PLAYER -> PlayForms.PLAYER;
            case IMPACT -> PlayForms.IMPACT;
            case BALL -> PlayForms.BALL;
            case ASK -> CourtForms.ASK;
            case LEAVE -> CourtForms.LEAVE;
            case MEETINGS -> PlayForms.MEETINGS;
            case TOURNAMENT -> TournamentForms.TOURNAMENT;
            case ENTRY -> TournamentForms.ENTRY;
            case KEYS -> CourtForms.KEYS;
            case NOTICE -> PlayForms.NOTICE;
        };
    }

    /** Whether a datagram has room for this message, even on a private court. */
    public boolean fits(Message message) {
        output.reset();
        return output.put(RecordForm.ofAnything(formOf(message.type())), message)
                        .length()
                <= MAX_BODY_BYTES;
    }

    /**
     * Of any message but a query.
     *
     * @param showsKey whether the public key is to go with it, if there is room
     * @param court the key of a private court, whose headers are sealed
     */
    public byte[] encode(Packet packet, SigningKey key, boolean showsKey, @Nullable CourtKey court) {
        WireForm.require(packet.header().sealed() == (court != null), "only a sealed header goes with a court's key");
        byte[] content = contentOf(packet, 0);
        boolean hasRoom =
                output.length() + Primitives.KEY_BYTES <= MAX_BODY_BYTES + (court == null ? Envelope.SEAL_BYTES : 0);
        return withChecksum(Envelope.wrap(content, packet.message().type(), key, showsKey && hasRoom, court));
    }

    public byte[] encode(Query query, Id asker, int sequence) {
        var header = new Header(Id.NOBODY, asker, sequence, CourtTime.ZERO, false, false);
        return withChecksum(contentOf(new Packet(header, query), CHECKSUM_BYTES));
    }

    /** The header and the body, and so many bytes to spare. */
    byte[] contentOf(Packet packet, int spare) {
        Message.Type type = packet.message().type();
        if (!fits(packet.message())) {
            throw new IllegalArgumentException("a " + type.label() + " message is too long for a datagram");
        }
        var bytes = ByteBuffer.allocate(HEADER_BYTES + output.length() + spare);
        packet.header().write(bytes, versionOf(type), TYPES.indexOf(type));
        return bytes.put(output.getBuffer(), 0, output.length()).array();
    }

    /** Sets the last four bytes. */
    public static byte[] withChecksum(byte[] datagram) {
        return ByteBuffer.wrap(datagram)
                .putInt(datagram.length - CHECKSUM_BYTES, checksum(datagram))
                .array();
    }

    /** Never throws, whatever the bytes. It checks no signature, and decrypts nothing. */
    public Decoded decode(byte[] datagram) {
        int length = datagram.length;
        if (!isOurs(datagram)) {
            return FOREIGN;
        }
        int version = length > Header.TYPE_AT ? datagram[Header.VERSION_AT] & 0xFF : VERSION;
        Message.Type type = typeOf(datagram);
        if (version == VERSION || (type != null && version == versionOf(type))) {
            boolean isEncrypted = version == VERSION && length > Header.FLAGS_AT && isSealed(datagram);
            return read(
                    datagram,
                    (known, body) -> isEncrypted
                            ? new Message.Encrypted(known, Optional.ofNullable(Envelope.coverOf(known, body)))
                            : body.next(formOf(known)));
        }
        return new Decoded.OtherVersion(version, type == Message.Type.ANNOUNCE ? summaryOf(datagram, version) : null);
    }

    /** Null unless it is whole, and of this version. A query has none. */
    public static @Nullable Envelope envelopeOf(byte[] datagram) {
        Message.Type type = typeOf(datagram);
        return type != null
                        && type != Message.Type.QUERY
                        && isOurs(datagram)
                        && datagram[Header.VERSION_AT] == VERSION
                        && damageOf(datagram) == null
                ? new Envelope(datagram, type)
                : null;
    }

    /** Reads the body that an envelope held. */
    public static Decoded decode(Envelope envelope, Signed content) {
        var body = new In(content.covered, HEADER_BYTES, content.bodyEnd - HEADER_BYTES);
        return read(content.covered, envelope.type(), body, (type, in) -> in.next(formOf(type)));
    }

    /** Checks what is the same in every version, and has the body read. A reader refuses one by throwing. */
    public static Decoded read(byte[] datagram, BiFunction<Message.Type, In, Message> reader) {
        Decoded damage = damageOf(datagram);
        Message.Type type = typeOf(datagram);
        if (damage != null || type == null) {
            return damage != null ? damage : new Decoded.Malformed("no such type", Header.TYPE_AT);
        }
        return read(datagram, type, bodyOf(datagram), reader);
    }

    private static Decoded read(
            byte[] datagram, Message.Type type, In body, BiFunction<Message.Type, In, Message> reader) {
        try {
            return new Packet(Header.read(datagram), reader.apply(type, body));
        } catch (IllegalArgumentException refused) {
            return new Decoded.Malformed(String.valueOf(refused.getMessage()), body.position());
        } catch (RuntimeException unreadable) {
            return new Decoded.Malformed("the body is cut short or garbled", body.position());
        }
    }

    private static @Nullable Packet summaryOf(byte[] datagram, int version) {
        Decoded read = read(
                datagram,
                (type, body) -> new Message.OtherAnnounce(
                        version, version == 1 ? LobbyForms.summaryOfVersionOne(body) : body.next(LobbyForms.SUMMARY)));
        return read instanceof Packet packet ? packet : null;
    }

    private static boolean isOurs(byte[] datagram) {
        return datagram.length >= MAGIC.length && Arrays.equals(datagram, 0, MAGIC.length, MAGIC, 0, MAGIC.length);
    }

    private static int versionOf(Message.Type type) {
        return type == Message.Type.QUERY ? QUERY_VERSION : VERSION;
    }

    /** From the header alone. */
    public static Message.@Nullable Type typeOf(byte[] datagram) {
        int type = datagram.length > Header.TYPE_AT ? datagram[Header.TYPE_AT] & 0xFF : TYPES.size();
        return type < TYPES.size() ? TYPES.get(type) : null;
    }

    private static Decoded.@Nullable Malformed damageOf(byte[] datagram) {
        int length = datagram.length;
        if (length > MAX_BYTES) {
            return new Decoded.Malformed("longer than 1200 bytes", MAX_BYTES);
        }
        if (length < HEADER_BYTES || length < HEADER_BYTES + trailerBytes(datagram)) {
            return new Decoded.Malformed("cut short", length);
        }
        return ByteBuffer.wrap(datagram).getInt(length - CHECKSUM_BYTES) == checksum(datagram)
                ? null
                : new Decoded.Malformed("wrong checksum: damaged or cut short", length - CHECKSUM_BYTES);
    }

    private static In bodyOf(byte[] datagram) {
        return new In(datagram, HEADER_BYTES, datagram.length - HEADER_BYTES - trailerBytes(datagram));
    }

    private static boolean isSealed(byte[] datagram) {
        return (datagram[Header.FLAGS_AT] & Header.SEALED) != 0;
    }

    /** What follows the body. Of a later version, only the checksum is known. */
    private static int trailerBytes(byte[] datagram) {
        int version = datagram[Header.VERSION_AT] & 0xFF;
        if (version == VERSION) {
            return Envelope.signatureBytes(datagram) + (isSealed(datagram) ? Envelope.SEAL_BYTES : 0) + CHECKSUM_BYTES;
        }
        return (version < VERSION && isSealed(datagram) ? OLD_SEAL_BYTES : 0) + CHECKSUM_BYTES;
    }

    private static int checksum(byte[] datagram) {
        var crc = new CRC32C();
        crc.update(datagram, 0, datagram.length - CHECKSUM_BYTES);
        return (int) crc.getValue();
    }
}
