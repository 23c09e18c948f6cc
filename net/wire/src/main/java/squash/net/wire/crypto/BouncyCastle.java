package squash.net.wire.crypto;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import org.bouncycastle.crypto.InvalidCipherTextException;
import org.bouncycastle.crypto.digests.SHA512Digest;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.modes.ChaCha20Poly1305;
import org.bouncycastle.crypto.params.AEADParameters;
import org.bouncycastle.crypto.params.Argon2Parameters;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.math.ec.rfc8032.Ed25519;
import org.jspecify.annotations.Nullable;
import squash.sim.court.LruMap;

/** The library's own classes, with no provider between. The jar holds only those that this class needs. */
final class BouncyCastle implements Primitives {
    private static final int STRETCH_KILOBYTES = 19 * 1024;
    private static final int STRETCH_PASSES = 2;
    private static final int MAX_POINTS = 256;

    /** By public key. Working one out is a tenth of a signature's check. */
    private final Map<ByteBuffer, Ed25519.PublicPoint> points = Collections.synchronizedMap(new LruMap<>(MAX_POINTS));

    @Override
    public byte[] publicKeyOf(byte[] secret) {
        byte[] publicKey = new byte[KEY_BYTES];
        Ed25519.generatePublicKey(secret, 0, publicKey, 0);
        return publicKey;
    }

    @Override
    public byte[] sign(byte[] secret, byte[] publicKey, byte[] message) {
        byte[] signature = new byte[SIGNATURE_BYTES];
        Ed25519.sign(secret, 0, publicKey, 0, message, 0, message.length, signature, 0);
        return signature;
    }

    @Override
    public boolean verify(byte[] publicKey, byte[] message, byte[] signature) {
        Ed25519.PublicPoint point = pointOf(publicKey);
        return point != null && Ed25519.verify(signature, 0, point, message, 0, message.length);
    }

    /** Null for a key that is no point. A new one is worked out with the map unlocked, so no other thread waits. */
    private Ed25519.@Nullable PublicPoint pointOf(byte[] publicKey) {
        Ed25519.PublicPoint point = points.get(ByteBuffer.wrap(publicKey));
        if (point == null) {
            point = Ed25519.validatePublicKeyPartialExport(publicKey, 0);
            if (point != null) {
                points.put(ByteBuffer.wrap(publicKey.clone()), point);
            }
        }
        return point;
    }

    static byte[] sha512(byte[]... parts) {
        var sha = new SHA512Digest();
        for (byte[] part : parts) {
            sha.update(part, 0, part.length);
        }
        byte[] hash = new byte[sha.getDigestSize()];
        sha.doFinal(hash, 0);
        return hash;
    }

    @Override
    public byte[] stretch(byte[] passphrase, byte[] salt) {
        var argon = new Argon2BytesGenerator();
        argon.init(new Argon2Parameters.Builder(Argon2Parameters.ARGON2_id)
                .withVersion(Argon2Parameters.ARGON2_VERSION_13)
                .withMemoryAsKB(STRETCH_KILOBYTES)
                .withIterations(STRETCH_PASSES)
                .withParallelism(1)
                .withSalt(salt)
                .build());
        byte[] key = new byte[KEY_BYTES];
        argon.generateBytes(passphrase, key);
        return key;
    }

    @Override
    public byte[] encrypt(byte[] key, byte[] nonce, byte[] clear, byte[] plaintext) {
        return Objects.requireNonNull(Cipher.run(/* encrypts= */ true, key, nonce, clear, plaintext));
    }

    @Override
    public byte @Nullable [] decrypt(byte[] key, byte[] nonce, byte[] clear, byte[] ciphertext) {
        return Cipher.run(/* encrypts= */ false, key, nonce, clear, ciphertext);
    }

    /** Apart, since the JVM loads the exceptions that a class catches along with that class. */
    private static final class Cipher {
        static byte @Nullable [] run(boolean encrypts, byte[] key, byte[] nonce, byte[] clear, byte[] input) {
            var cipher = new ChaCha20Poly1305();
            cipher.init(encrypts, new AEADParameters(new KeyParameter(key), Byte.SIZE * TAG_BYTES, nonce, clear));
            byte[] output = new byte[cipher.getOutputSize(input.length)];
            try {
                cipher.doFinal(output, cipher.processBytes(input, 0, input.length, output, 0));
                return output;
            } catch (InvalidCipherTextException wrongTag) {
                return null;
            }
        }
    }
}
