package squash.net.wire.crypto;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import squash.sim.court.LruMap;

/** What a user typed, and the keys that it has given with the salts of the latest courts. Any thread may use it. */
public final class Passphrase {
    private static final int MAX_KEYS = 64;

    private final Primitives primitives;
    private final String text;
    private final RandomGenerator random;
    private final Map<Long, CourtKey> keys = new LruMap<>(MAX_KEYS);
    private final @Nullable CourtKey shared;

    /**
     * Spaces around the text, and the way its accents were typed, make no difference.
     *
     * @param random for salts and nonces
     */
    public Passphrase(Primitives primitives, String text, RandomGenerator random) {
        this(primitives, Normalizer.normalize(text.strip(), Normalizer.Form.NFC), random, null);
    }

    private Passphrase(Primitives primitives, String text, RandomGenerator random, @Nullable CourtKey shared) {
        this.primitives = primitives;
        this.text = text;
        this.random = random;
        this.shared = shared;
    }

    /** For the courts of a tournament, which all have its key, so that nobody waits for one between matches. */
    public Passphrase sharing(CourtKey key) {
        return new Passphrase(primitives, text, random, key);
    }

    public String text() {
        return text;
    }

    /** With a salt of its own, and so slow, unless the key is shared. */
    public CourtKey forANewCourt() {
        return shared == null ? stretch(random.nextLong()) : shared;
    }

    /** Null if it has yet to be stretched with this salt. */
    public synchronized @Nullable CourtKey known(long salt) {
        return shared != null && shared.salt() == salt ? shared : keys.get(salt);
    }

    /** Whether it is worth stretching with this salt: it has not been, and is not kept to one tournament. */
    public boolean isUntriedWith(long salt) {
        return shared == null && known(salt) == null;
    }

    /** Slow, unless the key is known. */
    public CourtKey stretch(long salt) {
        CourtKey key = known(salt);
        if (key == null) {
            byte[] bytes = primitives.stretch(
                    text.getBytes(StandardCharsets.UTF_8),
                    ByteBuffer.allocate(Long.BYTES).putLong(salt).array());
            key = new CourtKey(primitives, salt, bytes, random.nextLong());
            synchronized (this) {
                keys.put(salt, key);
            }
        }
        return key;
    }
}
