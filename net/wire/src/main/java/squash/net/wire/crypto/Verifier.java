package squash.net.wire.crypto;

/** Says whether a signature is that of a message, by a key. */
public interface Verifier {
    boolean verify(byte[] publicKey, byte[] message, byte[] signature);
}
