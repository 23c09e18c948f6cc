package squash.net.wire;

import static squash.net.wire.Codec.CHECKSUM_BYTES;
import static squash.net.wire.Codec.HEADER_BYTES;

import com.esotericsoftware.kryo.KryoException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import squash.net.wire.crypto.CourtKey;
import squash.net.wire.crypto.Primitives;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.message.Message;

/**
 * A whole datagram of this version, of which only the header has been read. Its body is signed; and on a private court
 * the body and the signature are then encrypted, but for any cover.
 */
public final class Envelope {
    /** The salt, and the nonce's counter. */
    public static final int SALT_AND_COUNTER_BYTES = 2 * Long.BYTES;

    /** What encryption adds. */
    public static final int SEAL_BYTES = Primitives.TAG_BYTES + SALT_AND_COUNTER_BYTES;

    private final byte[] datagram;
    private final Header header;
    private final Message.Type type;

    Envelope(byte[] datagram, Message.Type type) {
        this.datagram = datagram;
        this.type = type;
        header = Header.read(datagram);
    }

    /** Signs a header and a body, and encrypts them if there is a court's key. The checksum is left to be set. */
    static byte[] wrap(byte[] content, Message.Type type, SigningKey key, boolean showsKey, @Nullable CourtKey court) {
        byte[] covered = showsKey ? joined(content, key.publicKey()) : content;
        covered[Header.FLAGS_AT] |= (byte) (showsKey ? Header.SHOWS_KEY : 0);
        byte[] signed = joined(covered, key.sign(covered));
        if (court == null) {
            return Arrays.copyOf(signed, signed.length + CHECKSUM_BYTES);
        }
        int clear = clearBytes(signed, signed.length, type);
        long counter = court.nextCounter();
        byte[] ciphertext = court.encrypt(
                Header.read(signed).sender().value(),
                counter,
                Arrays.copyOf(signed, clear),
                Arrays.copyOfRange(signed, clear, signed.length));
        return ByteBuffer.allocate(signed.length + SEAL_BYTES + CHECKSUM_BYTES)
                .put(signed, 0, clear)
                .put(ciphertext)
                .putLong(court.salt())
                .putLong(counter)
                .array();
    }

    /** With the key that may come before it. */
    static int signatureBytes(byte[] datagram) {
        return Primitives.SIGNATURE_BYTES
                + ((datagram[Header.FLAGS_AT] & Header.SHOWS_KEY) == 0 ? 0 : Primitives.KEY_BYTES);
    }

    public byte[] datagram() {
        return datagram;
    }

    public Header header() {
        return header;
    }

    public Message.Type type() {
        return type;
    }

    public boolean isRelayed() {
        return (datagram[Header.FLAGS_AT] & Header.RELAYED) != 0;
    }

    /** The same datagram, as a witness passes it on. */
    public byte[] relayed() {
        byte[] copy = datagram.clone();
        copy[Header.FLAGS_AT] |= Header.RELAYED;
        return Codec.withChecksum(copy);
    }

    /** Only of a sealed one. */
    public long salt() {
        return ByteBuffer.wrap(datagram).getLong(ciphertextEnd());
    }

    /** Null unless the key is that of its court. An open court has none. */
    public @Nullable Signed open(@Nullable CourtKey court) {
        if (court == null || !header.sealed()) {
            return court == null && !header.sealed() ? new Signed(datagram, datagram.length - CHECKSUM_BYTES) : null;
        }
        byte[] clear;
        try {
            int bodyEnd = datagram.length - CHECKSUM_BYTES - SEAL_BYTES - signatureBytes(datagram);
            clear = Arrays.copyOf(datagram, clearBytes(datagram, bodyEnd, type));
        } catch (IllegalArgumentException | KryoException noCover) {
            return null;
        }
        clear[Header.FLAGS_AT] &= ~Header.RELAYED;
        long counter = ByteBuffer.wrap(datagram).getLong(ciphertextEnd() + Long.BYTES);
        byte[] plaintext = court.decrypt(
                header.sender().value(), counter, clear, Arrays.copyOfRange(datagram, clear.length, ciphertextEnd()));
        return plaintext == null ? null : new Signed(joined(clear, plaintext), clear.length + plaintext.length);
    }

    /** Null for a type that has none. */
    static Message.@Nullable Cover coverOf(Message.Type type, In body) {
        return switch (type) {
            case ANNOUNCE -> body.next(LobbyForms.COVER);
            case TOURNAMENT -> body.next(TournamentForms.COVER);
            default -> null;
        };
    }

    private static int clearBytes(byte[] bytes, int bodyEnd, Message.Type type) {
        var body = new In(bytes, HEADER_BYTES, bodyEnd - HEADER_BYTES);
        coverOf(type, body);
        return body.position();
    }

    private int ciphertextEnd() {
        return datagram.length - CHECKSUM_BYTES - SALT_AND_COUNTER_BYTES;
    }

    private static byte[] joined(byte[] first, byte[] second) {
        return ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();
    }
}
