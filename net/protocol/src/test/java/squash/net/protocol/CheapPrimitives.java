package squash.net.protocol;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.crypto.Primitives;
import squash.net.wire.crypto.SigningKey;

/**
 * Checksums in place of cryptography, for runs of many processes. A changed byte or another key is still found out, but
 * this is no match for a forger who has read it.
 */
public final class CheapPrimitives implements Primitives {
    public static final Primitives ALL = new CheapPrimitives(() -> {}, message -> {});

    private final Runnable onStretch;
    private final Consumer<byte[]> onVerify;

    private CheapPrimitives(Runnable onStretch, Consumer<byte[]> onVerify) {
        this.onStretch = onStretch;
        this.onVerify = onVerify;
    }

    public static Primitives telling(Runnable onStretch) {
        return new CheapPrimitives(onStretch, message -> {});
    }

    public static Primitives showingWhatIsVerified(Consumer<byte[]> onVerify) {
        return new CheapPrimitives(() -> {}, onVerify);
    }

    /** The same for the same account. */
    public static SigningKey keyOf(String account, Primitives primitives) {
        return new SigningKey(primitives, () -> spread(account.getBytes(StandardCharsets.UTF_8)));
    }

    public static SigningKey keyOf(String account) {
        return keyOf(account, ALL);
    }

    public static Passphrase passphrase(String text) {
        return new Passphrase(ALL, text, new SplittableRandom(0));
    }

    @Override
    public byte[] publicKeyOf(byte[] secret) {
        return spread(secret);
    }

    @Override
    public byte[] sign(byte[] secret, byte[] publicKey, byte[] message) {
        return ByteBuffer.allocate(SIGNATURE_BYTES)
                .putInt(sumOf(publicKey, message))
                .array();
    }

    @Override
    public boolean verify(byte[] publicKey, byte[] message, byte[] signature) {
        onVerify.accept(message);
        return Arrays.equals(sign(publicKey, publicKey, message), signature);
    }

    @Override
    public byte[] stretch(byte[] passphrase, byte[] salt) {
        onStretch.run();
        return spread(passphrase, salt);
    }

    @Override
    public byte[] encrypt(byte[] key, byte[] nonce, byte[] clear, byte[] plaintext) {
        return ByteBuffer.allocate(plaintext.length + TAG_BYTES)
                .put(flipped(plaintext, plaintext.length))
                .putInt(sumOf(key, nonce, clear, plaintext))
                .array();
    }

    @Override
    public byte[] decrypt(byte[] key, byte[] nonce, byte[] clear, byte[] ciphertext) {
        byte[] plaintext = flipped(ciphertext, ciphertext.length - TAG_BYTES);
        return Arrays.equals(encrypt(key, nonce, clear, plaintext), ciphertext) ? plaintext : null;
    }

    private static byte[] flipped(byte[] bytes, int length) {
        byte[] flipped = new byte[length];
        for (int at = 0; at < length; at++) {
            flipped[at] = (byte) ~bytes[at];
        }
        return flipped;
    }

    private static byte[] spread(byte[]... parts) {
        byte[] key = new byte[KEY_BYTES];
        new SplittableRandom(sumOf(parts)).nextBytes(key);
        return key;
    }

    private static int sumOf(byte[]... parts) {
        var crc = new CRC32C();
        for (byte[] part : parts) {
            crc.update(part);
        }
        return (int) crc.getValue();
    }
}
