package squash.net.wire.crypto;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The key that the members of one private court share, or of one tournament and its courts. Any thread may use it. */
public final class CourtKey {
    private final Primitives primitives;
    private final long salt;
    private final byte[] key;
    private long counter;

    CourtKey(Primitives primitives, long salt, byte[] key, long firstCounter) {
        this.primitives = primitives;
        this.salt = salt;
        this.key = key;
        counter = firstCounter;
    }

    public long salt() {
        return salt;
    }

    /**
     * A nonce is a sender's id and then this. Each process counts on from a random start, so two senders that drew the
     * same id still share no nonce.
     */
    public synchronized long nextCounter() {
        return counter++;
    }

    public byte[] encrypt(int sender, long count, byte[] clear, byte[] plaintext) {
        return primitives.encrypt(key, nonce(sender, count), clear, plaintext);
    }

    /** Null unless this key encrypted it, and nothing has been changed. */
    public byte @Nullable [] decrypt(int sender, long count, byte[] clear, byte[] ciphertext) {
        return primitives.decrypt(key, nonce(sender, count), clear, ciphertext);
    }

    private static byte[] nonce(int sender, long count) {
        return ByteBuffer.allocate(Primitives.NONCE_BYTES)
                .putInt(sender)
                .putLong(count)
                .array();
    }
}
