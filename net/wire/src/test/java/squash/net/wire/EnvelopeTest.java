package squash.net.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.HexFormat;
import java.util.stream.IntStream;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.wire.crypto.CourtKey;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.crypto.Primitives;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.message.CourtSummary;
import squash.net.wire.message.Message;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/** Signatures and encryption, with the real algorithms. The JDK's own read what the protocol's page describes. */
final class EnvelopeTest {
    private static final SigningKey KEY = new SigningKey(Primitives.REAL, () -> new byte[Primitives.KEY_BYTES]);
    private static final CourtKey COURT =
            new Passphrase(Primitives.REAL, "open sesame", () -> 0x73616c7473616c74L).forANewCourt();

    /** From Argon2's reference program: {@code printf 'open sesame' | argon2 saltsalt -id -t 2 -k 19456 -r}. */
    private static final byte[] COURT_BYTES =
            HexFormat.of().parseHex("c1e8fda5c71fbccd855aaf855f3765a2ef2a8ff96e0d727c64274a5b4f9c1f66");

    private static byte[] datagramOf(Message.Type type, boolean sealed) {
        var header = new Header(new Id(1), new Id(2), 3, CourtTime.ofSeconds(4), sealed, false);
        return new Codec()
                .encode(new Packet(header, Samples.small(type)), KEY, /* showsKey= */ true, sealed ? COURT : null);
    }

    private static boolean isAuthentic(byte[] datagram, boolean sealed) {
        Envelope envelope = Codec.envelopeOf(datagram);
        Signed content = envelope == null ? null : envelope.open(sealed ? COURT : null);
        return content != null
                && (!sealed || envelope.salt() == COURT.salt())
                && content.isBy(KEY.publicKey(), Primitives.REAL);
    }

    @Test
    void theSignatureIsEd25519OfAllBeforeIt() throws GeneralSecurityException {
        byte[] bytes = datagramOf(Message.Type.JOIN, false);
        int at = bytes.length - Codec.CHECKSUM_BYTES - Primitives.SIGNATURE_BYTES;
        String key = "302a300506032b6570032100" + HexFormat.of().formatHex(bytes, at - Primitives.KEY_BYTES, at);

        var check = Signature.getInstance("Ed25519");
        check.initVerify(KeyFactory.getInstance("Ed25519")
                .generatePublic(new X509EncodedKeySpec(HexFormat.of().parseHex(key))));
        check.update(bytes, 0, at);

        assertThat(check.verify(bytes, at, Primitives.SIGNATURE_BYTES)).isTrue();
    }

    @Test
    void theBodyIsChaCha20Poly1305UnderTheArgon2idOfThePassphrase() throws GeneralSecurityException {
        byte[] bytes = datagramOf(Message.Type.JOIN, true);
        int end = bytes.length - Codec.CHECKSUM_BYTES - Envelope.SALT_AND_COUNTER_BYTES;
        byte[] nonce = ByteBuffer.allocate(12)
                .put(bytes, Header.SENDER_AT, 4)
                .put(bytes, end + 8, 8)
                .array();

        var cipher = Cipher.getInstance("ChaCha20-Poly1305");
        cipher.init(Cipher.DECRYPT_MODE, new SecretKeySpec(COURT_BYTES, "ChaCha20"), new IvParameterSpec(nonce));
        cipher.updateAAD(bytes, 0, Codec.HEADER_BYTES);

        assertThat(new String(
                        cipher.doFinal(bytes, Codec.HEADER_BYTES, end - Codec.HEADER_BYTES),
                        StandardCharsets.ISO_8859_1))
                .contains("ann");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noByteCanBeChangedButAWitnesssFlag(boolean sealed) {
        byte[] real = datagramOf(Message.Type.ANNOUNCE, sealed);

        assertThat(isAuthentic(real, sealed)).isTrue();
        assertThat(isAuthentic(Codec.envelopeOf(real).relayed(), sealed)).isTrue();
        assertThat(IntStream.range(0, real.length - Codec.CHECKSUM_BYTES)).noneMatch(at -> {
            byte[] changed = real.clone();
            changed[at] ^= 2;
            return isAuthentic(Codec.withChecksum(changed), sealed);
        });
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "QUERY")
    void withoutTheKeyOnlyACoverCanBeRead(Message.Type type) {
        assertThat(((Packet) new Codec().decode(datagramOf(type, true))).message())
                .isEqualTo(new Message.Encrypted(type, Samples.small(type).cover()));
    }

    @Test
    void aPrivateAnnouncementStartsWithTheSummaryThatEveryReleaseReads() {
        byte[] later = datagramOf(Message.Type.ANNOUNCE, true);
        later[Header.VERSION_AT]++;

        assertThat(((Decoded.OtherVersion) new Codec().decode(Codec.withChecksum(later)))
                        .court()
                        .message())
                .isEqualTo(new Message.OtherAnnounce(
                        Codec.VERSION + 1, new CourtSummary("hall", "match", 1, 1, Samples.ANN)));
    }
}
