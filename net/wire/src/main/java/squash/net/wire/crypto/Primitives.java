package squash.net.wire.crypto;

import org.jspecify.annotations.Nullable;

/** The algorithms, as pure functions of bytes. A simulation of many processes may put cheaper ones in their place. */
public interface Primitives extends Verifier {
    int KEY_BYTES = 32;
    int SIGNATURE_BYTES = 64;
    int NONCE_BYTES = 12;
    int TAG_BYTES = 16;

    /** Ed25519, Argon2id and ChaCha20-Poly1305. None is loaded until it is used. */
    Primitives REAL = new BouncyCastle();

    byte[] publicKeyOf(byte[] secret);

    byte[] sign(byte[] secret, byte[] publicKey, byte[] message);

    /** Makes a key of a passphrase. Slow on purpose. */
    byte[] stretch(byte[] passphrase, byte[] salt);

    /** The ciphertext, and then a tag that covers what stays in the clear too. */
    byte[] encrypt(byte[] key, byte[] nonce, byte[] clear, byte[] plaintext);

    /** Null if the tag is wrong. */
    byte @Nullable [] decrypt(byte[] key, byte[] nonce, byte[] clear, byte[] ciphertext);
}
