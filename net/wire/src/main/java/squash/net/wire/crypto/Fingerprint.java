package squash.net.wire.crypto;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** The first 64 bits of a public key, by which one process tells another whose key it is. */
public record Fingerprint(long value) {
    /** Of a datagram from a release that did not sign. An old capture reads as if this one key had signed it all. */
    public static final Fingerprint UNSIGNED = new Fingerprint(0);

    public static Fingerprint of(byte[] publicKey) {
        return new Fingerprint(ByteBuffer.wrap(publicKey).getLong());
    }

    /** Written out, since the generated ones are slow under the JVM's first compiler, and every packet needs them. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fingerprint that && value == that.value;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(value);
    }

    @Override
    public String toString() {
        return HexFormat.of().toHexDigits(value);
    }
}
