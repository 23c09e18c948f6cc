package squash.net.sniffer.replay;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import org.jspecify.annotations.Nullable;
import squash.net.wire.Signed;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.crypto.Verifier;
import squash.net.wire.message.Address;
import squash.sim.court.LruMap;

/**
 * Checks the signatures of a capture's next datagrams on all cores, so that a watcher finds its answers ready. It
 * guesses each key from the datagram's address. A wrong guess costs time, and changes no answer.
 */
final class SignatureCache implements Verifier {
    private static final int MAX_ADDRESSES = 1024;

    private final Verifier verifier;
    private final Map<Claim, Boolean> answers = new ConcurrentHashMap<>();

    /** Of each address whose last signature was true, so that a flood of false ones is left to the watcher's budget. */
    private final Map<Address, byte[]> keys = new LruMap<>(MAX_ADDRESSES);

    private @Nullable Address source;
    private byte @Nullable [] signer;

    private record Claim(ByteBuffer publicKey, ByteBuffer message, ByteBuffer signature) {}

    SignatureCache(Verifier verifier) {
        this.verifier = verifier;
    }

    /** Starts on these in place of those that it holds, from the last, and so meets the watcher half way. */
    ForkJoinTask<?> fill(List<RecordedDatagram> next) {
        answers.clear();
        Map<Address, byte[]> guesses = Map.copyOf(keys);
        var backward = new ArrayList<>(next);
        Collections.reverse(backward);
        return ForkJoinPool.commonPool().submit(() -> backward.parallelStream().forEach(datagram -> {
            byte[] key = guesses.get(datagram.udp().from());
            Signed content = datagram.content();
            if (key != null && content != null) {
                content.isBy(key, this::answer);
            }
        }));
    }

    /** The signatures that are asked about from now on came from here. */
    void hearFrom(Address from) {
        source = from;
        signer = null;
    }

    /** Whose signature has been found true since then. */
    Optional<Fingerprint> signer() {
        return Optional.ofNullable(signer).map(Fingerprint::of);
    }

    @Override
    public boolean verify(byte[] publicKey, byte[] message, byte[] signature) {
        boolean isTrue = answer(publicKey, message, signature);
        signer = isTrue ? publicKey : null;
        if (source != null && isTrue) {
            keys.put(source, publicKey);
        } else {
            keys.remove(source);
        }
        return isTrue;
    }

    private boolean answer(byte[] publicKey, byte[] message, byte[] signature) {
        return answers.computeIfAbsent(
                new Claim(ByteBuffer.wrap(publicKey), ByteBuffer.wrap(message), ByteBuffer.wrap(signature)),
                unknown -> verifier.verify(publicKey, message, signature));
    }
}
