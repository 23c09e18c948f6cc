package squash.net.wire.crypto;

import java.nio.ByteBuffer;
import java.util.HexFormat;

/** The first 128 bits of a SHA-512 hash, which Ed25519 has loaded already. */
public record Digest(long high, long low) {
    public static Digest of(byte[]... parts) {
        var bytes = ByteBuffer.wrap(BouncyCastle.sha512(parts));
        return new Digest(bytes.getLong(), bytes.getLong());
    }

    public boolean isOf(byte[]... parts) {
        Digest theirs = of(parts);
        return high == theirs.high && low == theirs.low;
    }

    @Override
    public String toString() {
        return HexFormat.of().toHexDigits(high) + HexFormat.of().toHexDigits(low);
    }
}
