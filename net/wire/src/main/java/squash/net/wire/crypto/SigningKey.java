package squash.net.wire.crypto;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The key pair with which a process signs for all its senders. It is worked out when it is first needed, so that a
 * start does not wait for it. Any thread may use it.
 */
public final class SigningKey {
    private final Primitives primitives;
    private final Verifier verifier;
    private final Supplier<byte[]> secret;
    private @Nullable Pair pair;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Pair(byte[] secret, byte[] publicKey, Fingerprint fingerprint) {}

    /** The secret has {@link Primitives#KEY_BYTES}, and is asked for once. */
    public SigningKey(Primitives primitives, Supplier<byte[]> secret) {
        this(primitives, primitives, secret);
    }

    private SigningKey(Primitives primitives, Verifier verifier, Supplier<byte[]> secret) {
        this.primitives = primitives;
        this.verifier = verifier;
        this.secret = secret;
    }

    /** For a process that checks others' signatures, and sends nothing that is signed. */
    public static SigningKey ofAListener(Verifier verifier) {
        return new SigningKey(Primitives.REAL, verifier, () -> new byte[Primitives.KEY_BYTES]);
    }

    /** With which its process checks others' signatures. */
    public Verifier verifier() {
        return verifier;
    }

    public byte[] publicKey() {
        return pair().publicKey().clone();
    }

    public Fingerprint fingerprint() {
        return pair().fingerprint();
    }

    public byte[] sign(byte[] message) {
        Pair own = pair();
        return primitives.sign(own.secret(), own.publicKey(), message);
    }

    private synchronized Pair pair() {
        if (pair == null) {
            byte[] bytes = secret.get();
            byte[] publicKey = primitives.publicKeyOf(bytes);
            pair = new Pair(bytes, publicKey, Fingerprint.of(publicKey));
        }
        return pair;
    }
}
