package squash.net.sniffer.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.sniffer.capture.Udp;
import squash.net.wire.Codec;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.crypto.CourtKey;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.crypto.Primitives;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.crypto.Verifier;
import squash.net.wire.message.Address;
import squash.net.wire.message.Leave;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

class SignatureCacheTest {
    private static final SigningKey ANN = keyOf(1);
    private static final SigningKey FORGER = keyOf(2);
    private static final Address HOME = new Address(0x0A000001, 40_000);

    private final AtomicInteger checks = new AtomicInteger();
    private final Passphrase passphrase = new Passphrase(Primitives.REAL, "sesame", new SplittableRandom(1));
    private final SignatureCache cache = new SignatureCache(counting());
    private CourtKey court;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachSignatureOfAKnownAddressIsCheckedAheadOnceAndTheAnswersAreTrue(boolean isPrivate) {
        court = isPrivate ? passphrase.forANewCourt() : null;
        assertThat(isBy(ANN, goodbye(ANN, 1))).isTrue();
        Udp real = goodbye(ANN, 2);
        Udp forged = goodbye(FORGER, 3);

        checkAhead(real, real, forged);

        assertThat(checks).hasValue(3);
        assertThat(isBy(ANN, real)).isTrue();
        assertThat(isBy(ANN, forged)).isFalse();
        assertThat(checks).hasValue(3);
        assertThat(isBy(FORGER, real)).isFalse();
        assertThat(isBy(FORGER, forged)).isTrue();
    }

    @Test
    void nothingIsCheckedAheadForAnAddressThatIsNewOrHasJustForged() {
        checkAhead(goodbye(ANN, 1));
        assertThat(checks).hasValue(0);

        isBy(ANN, goodbye(ANN, 1));
        isBy(ANN, goodbye(FORGER, 2));
        checkAhead(goodbye(FORGER, 3));

        assertThat(checks).hasValue(2);
    }

    private void checkAhead(Udp... next) {
        cache.fill(Arrays.stream(next)
                        .map(udp -> RecordedDatagram.of(0, udp, passphrase))
                        .toList())
                .join();
    }

    private boolean isBy(SigningKey key, Udp udp) {
        cache.hearFrom(udp.from());
        return Codec.envelopeOf(udp.payload()).open(court).isBy(key.publicKey(), cache);
    }

    private Udp goodbye(SigningKey key, int sequence) {
        var header = new Header(new Id(1), new Id(2), sequence, CourtTime.ZERO, court != null, false);
        byte[] bytes = new Codec().encode(new Packet(header, new Leave(Id.NOBODY)), key, /* showsKey= */ false, court);
        return Udp.whole(0, "", HOME, HOME, bytes);
    }

    private Verifier counting() {
        return (publicKey, message, signature) -> {
            checks.incrementAndGet();
            return Primitives.REAL.verify(publicKey, message, signature);
        };
    }

    private static SigningKey keyOf(int number) {
        return new SigningKey(Primitives.REAL, () -> Arrays.copyOf(new byte[] {(byte) number}, Primitives.KEY_BYTES));
    }
}
