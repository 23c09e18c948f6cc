package squash.net.wire.legacy;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.Arrays;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;
import squash.net.wire.Codec;

/**
 * Authenticates the datagrams of a private court of version 1 or 2, which hid nothing. An instance belongs to one
 * thread.
 */
public final class OldSeal {
    private static final int BYTES = Codec.OLD_SEAL_BYTES;
    private static final int ITERATIONS = 200_000;
    private static final int KEY_BITS = 256;
    private static final String ALGORITHM = "HmacSHA256";

    private static final String SALT = "LAN Squash private court";

    private final Mac mac;

    private OldSeal(Mac mac) {
        this.mac = mac;
    }

    /** Slow on purpose. Spaces around the passphrase, and the way its accents were typed, make no difference. */
    public static OldSeal of(String passphrase) {
        char[] typed =
                Normalizer.normalize(passphrase.strip(), Normalizer.Form.NFC).toCharArray();
        try {
            var spec = new PBEKeySpec(typed, SALT.getBytes(StandardCharsets.UTF_8), ITERATIONS, KEY_BITS);
            byte[] key = SecretKeyFactory.getInstance("PBKDF2With" + ALGORITHM)
                    .generateSecret(spec)
                    .getEncoded();
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(key, ALGORITHM));
            return new OldSeal(mac);
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException("this Java cannot derive a key from a passphrase", missing);
        }
    }

    /** Whether a datagram that decoded as sealed was sealed with this passphrase. */
    public boolean isOn(byte[] datagram) {
        int end = datagram.length - Codec.CHECKSUM_BYTES;
        return MessageDigest.isEqual(tagOf(datagram, end - BYTES), Arrays.copyOfRange(datagram, end - BYTES, end));
    }

    private byte[] tagOf(byte[] bytes, int length) {
        mac.update(bytes, 0, length);
        return Arrays.copyOf(mac.doFinal(), BYTES);
    }
}
