package squash.net.wire;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.Arrays;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/** Authenticates the datagrams of a private court. It hides nothing. An instance belongs to one thread. */
public final class Seal {
    public static final int BYTES = 12;
    private static final int ITERATIONS = 200_000;
    private static final int KEY_BITS = 256;
    private static final String ALGORITHM = "HmacSHA256";

    /** Fixed, so that a process derives one key however many courts it hears. */
    private static final String SALT = "LAN Squash private court";

    private final Mac mac;

    private Seal(Mac mac) {
        this.mac = mac;
    }

    /** Slow on purpose. Spaces around the passphrase, and the way its accents were typed, make no difference. */
    public static Seal of(String passphrase) {
        char[] typed =
                Normalizer.normalize(passphrase.strip(), Normalizer.Form.NFC).toCharArray();
        try {
            var spec = new PBEKeySpec(typed, SALT.getBytes(StandardCharsets.UTF_8), ITERATIONS, KEY_BITS);
            byte[] key = SecretKeyFactory.getInstance("PBKDF2With" + ALGORITHM)
                    .generateSecret(spec)
                    .getEncoded();
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(key, ALGORITHM));
            return new Seal(mac);
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException("this Java cannot derive a key from a passphrase", missing);
        }
    }

    /** Whether a datagram that decoded as sealed was sealed with this passphrase. */
    public boolean isOn(byte[] datagram) {
        int end = datagram.length - Codec.CHECKSUM_BYTES;
        return MessageDigest.isEqual(tagOf(datagram, end - BYTES), Arrays.copyOfRange(datagram, end - BYTES, end));
    }

    byte[] tagOf(byte[] bytes, int length) {
        mac.update(bytes, 0, length);
        return Arrays.copyOf(mac.doFinal(), BYTES);
    }
}
