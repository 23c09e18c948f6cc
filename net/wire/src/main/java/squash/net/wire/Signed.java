package squash.net.wire;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import squash.net.wire.crypto.Digest;
import squash.net.wire.crypto.Primitives;
import squash.net.wire.crypto.Verifier;

/** A header and a body in the clear, with the signature that is said to be theirs. */
public final class Signed {
    /** The header, the body and any key: all that the signature covers. */
    final byte[] covered;

    final int bodyEnd;
    private final byte[] signature;

    Signed(byte[] bytes, int length) {
        int signatureAt = length - Primitives.SIGNATURE_BYTES;
        covered = Arrays.copyOf(bytes, signatureAt);
        covered[Header.FLAGS_AT] &= ~Header.RELAYED;
        signature = Arrays.copyOfRange(bytes, signatureAt, length);
        bodyEnd = length - Envelope.signatureBytes(bytes);
    }

    /** The sender's public key, which most datagrams leave out. */
    public byte @Nullable [] shownKey() {
        return bodyEnd == covered.length ? null : Arrays.copyOfRange(covered, bodyEnd, covered.length);
    }

    public ByteBuffer body() {
        return ByteBuffer.wrap(covered, Codec.HEADER_BYTES, bodyEnd - Codec.HEADER_BYTES)
                .asReadOnlyBuffer();
    }

    /** By far the slowest step in reading a datagram. */
    public boolean isBy(byte[] publicKey, Verifier verifier) {
        return verifier.verify(publicKey, covered, signature);
    }

    /** It covers the signature too, so nobody but the sender can make a datagram that has it. */
    public Digest digest() {
        return Digest.of(covered, signature);
    }

    public boolean has(Digest digest) {
        return digest.isOf(covered, signature);
    }

    public boolean isSameAs(Signed other) {
        return Arrays.equals(signature, other.signature) && Arrays.equals(covered, other.covered);
    }
}
