package squash.net.sniffer.capture;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static squash.net.sniffer.capture.CaptureBytes.hex;
import static squash.net.sniffer.capture.CaptureBytes.join;
import static squash.net.sniffer.capture.CaptureBytes.udp;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.net.sniffer.link.Frame;

class CaptureReaderTest {
    private static final long MICROS = CaptureBytes.SECONDS * 1_000_000 + 250_000;
    private static final byte[] PCAP = CaptureBytes.pcap(udp("one"), udp("two"), udp("three"));
    private static final byte[] PCAPNG = join(
            CaptureBytes.section(LITTLE_ENDIAN),
            CaptureBytes.device(LITTLE_ENDIAN, 101, "eth0", 6),
            CaptureBytes.packet(LITTLE_ENDIAN, 0, MICROS, udp("one")),
            CaptureBytes.packet(LITTLE_ENDIAN, 0, MICROS, udp("two")),
            CaptureBytes.packet(LITTLE_ENDIAN, 0, MICROS, udp("three")));

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "Ethernet, 1, " + CaptureBytes.MACS + "0800",
        "VLAN, 1, " + CaptureBytes.MACS + "8100 0005 0800",
        "two VLAN tags, 1, " + CaptureBytes.MACS + "88a8 0005 8100 0006 0800",
        "cooked v1, 113, 0002 0001 0006 0200000000010000 0800",
        "cooked v1 with a VLAN, 113, 0002 0001 0006 0200000000010000 8100 0005 0800",
        "cooked v2, 276, 0800 0000 00000002 0001 02 06 0200000000010000",
        "BSD loopback, 0, 02000000",
        "OpenBSD loopback, 108, 00000002",
        "raw IP, 101, ''",
        "raw IPv4, 228, ''"
    })
    void readsEachLinkInEitherByteOrderAndUnit(String link, int type, String header) throws IOException {
        byte[] padded = join(hex(header), udp("hi"), new byte[16]);
        for (ByteOrder order : List.of(BIG_ENDIAN, LITTLE_ENDIAN)) {
            for (byte[] file : List.of(
                    CaptureBytes.pcap(order, false, type, padded),
                    CaptureBytes.pcap(order, true, type, padded),
                    join(
                            CaptureBytes.section(order),
                            CaptureBytes.device(order, type, "eth0", 9),
                            CaptureBytes.packet(order, 0, MICROS * 1000, padded)))) {
                assertThat(CaptureBytes.read(file))
                        .extracting(
                                CapturedPacket::micros,
                                CapturedPacket::from,
                                CapturedPacket::to,
                                CaptureBytes::text,
                                seen -> ((Udp) seen).ttl())
                        .containsExactly(tuple(MICROS, CaptureBytes.FROM, CaptureBytes.TO, "hi", 7));
            }
        }
    }

    @Test
    void eachSectionHasItsOwnOrderAndEachInterfaceItsOwnClock() throws IOException {
        byte[] file = join(
                CaptureBytes.section(BIG_ENDIAN),
                CaptureBytes.device(BIG_ENDIAN, 101, "tun0", 3),
                CaptureBytes.device(BIG_ENDIAN, 1, "eth0", 0x80 | 2),
                CaptureBytes.block(BIG_ENDIAN, 5, new byte[Frame.MAX_BYTES + 40]),
                CaptureBytes.packet(
                        BIG_ENDIAN, 1, CaptureBytes.SECONDS * 4 + 1, join(hex(CaptureBytes.MACS + "0800"), udp("a"))),
                CaptureBytes.packet(BIG_ENDIAN, 0, MICROS / 1000, udp("b")),
                CaptureBytes.section(LITTLE_ENDIAN),
                CaptureBytes.device(LITTLE_ENDIAN, 101, "\033[2J", 6),
                CaptureBytes.block(
                        LITTLE_ENDIAN, 3, join(CaptureBytes.words(LITTLE_ENDIAN, udp("c").length), udp("c"))));

        assertThat(CaptureBytes.read(file))
                .extracting(CaptureBytes::text, CapturedPacket::via, CapturedPacket::micros)
                .containsExactly(tuple("a", "eth0", MICROS), tuple("b", "tun0", MICROS), tuple("c", "?[2J", MICROS));
    }

    @Test
    void skipsToWhereAnotherReaderWasAndNeverBack() throws IOException {
        var zipped = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(zipped)) {
            gzip.write(PCAPNG);
        }
        for (byte[] file : List.of(PCAP, PCAPNG, zipped.toByteArray())) {
            var first = CaptureBytes.open(file);
            first.next();
            var afterOne = first.place();
            first.next();
            var afterTwo = first.place();
            CapturedPacket last = first.next();
            var second = CaptureBytes.open(file);

            assertThat(second.skipTo(afterOne)).isTrue();
            assertThat(second.skipTo(afterTwo)).isTrue();
            assertThat(second.skipTo(afterOne)).isFalse();
            assertThat(second.next()).usingRecursiveComparison().isEqualTo(last);
            assertThat(second.next()).isNull();
        }
    }

    @Test
    void passesOverOtherTraffic() throws IOException {
        byte[] laterFragment = udp("tail");
        laterFragment[7] = 1;
        byte[] ipv4 = hex(CaptureBytes.MACS + "0800");
        var reader = CaptureBytes.open(CaptureBytes.pcap(
                LITTLE_ENDIAN,
                false,
                1,
                join(hex(CaptureBytes.MACS + "0806"), new byte[28]),
                join(hex(CaptureBytes.MACS + "86dd 60"), new byte[47]),
                join(ipv4, CaptureBytes.ip(6, new byte[20])),
                join(ipv4, laterFragment),
                join(hex(CaptureBytes.MACS + "0026 424203"), new byte[35]),
                join(ipv4, udp("mine"))));

        assertThat(CaptureBytes.drain(reader)).extracting(CaptureBytes::text).containsExactly("mine");
        assertThat(reader.packetsRead()).isEqualTo(6);
        assertThat(reader.caveats()).isEmpty();
    }

    @Test
    void namesALinkThatItDoesNotKnow() throws IOException {
        var reader = CaptureBytes.open(CaptureBytes.pcap(LITTLE_ENDIAN, false, 187, udp("radio")));

        assertThat(CaptureBytes.drain(reader)).isEmpty();
        assertThat(reader.caveats()).singleElement().asString().contains("link type 187");
    }

    @Test
    void knowsHowLongASnappedDatagramWas() throws IOException {
        var snapped = (Udp) CaptureBytes.read(CaptureBytes.pcap(Arrays.copyOf(udp("abcdef"), 30)))
                .get(0);

        assertThat(CaptureBytes.text(snapped)).isEqualTo("ab");
        assertThat(snapped.length()).isEqualTo(6);
    }

    @Test
    void aFileCutAnywhereInItsLastPacketGivesTheOthersAndSaysSo() throws IOException {
        for (byte[] file : List.of(PCAP, PCAPNG)) {
            for (int cut = 1; cut < 16 + udp("three").length; cut++) {
                var reader = CaptureBytes.open(Arrays.copyOf(file, file.length - cut));

                assertThat(CaptureBytes.drain(reader))
                        .extracting(CaptureBytes::text)
                        .containsExactly("one", "two");
                assertThat(reader.caveats()).containsExactly("The capture is cut short, in the middle of packet 3.");
            }
        }
    }

    /** The zeros never end, so a reader that went on through them would never return. */
    @Test
    @Timeout(60)
    void aFileThatEndsInZerosGivesWhatIsWholeAndThenSaysSo() throws IOException {
        for (byte[] file : List.of(PCAP, PCAPNG)) {
            var reader = CaptureReader.of(new SequenceInputStream(new ByteArrayInputStream(file), new InputStream() {
                @Override
                public int read() {
                    return 0;
                }
            }));

            assertThat(List.of(reader.next(), reader.next(), reader.next()))
                    .extracting(CaptureBytes::text)
                    .containsExactly("one", "two", "three");
            assertThatThrownBy(reader::next)
                    .hasMessageStartingWith("is damaged from here")
                    .hasMessageEndingWith("after packet 3");
        }
    }

    @Test
    void knowsWhatTheMachineThatCapturedDropped() throws IOException {
        byte[] statistics = CaptureBytes.block(
                LITTLE_ENDIAN, 5, hex("00000000 0000000000000000 0500 0800 0700000000000000 00000000"));
        var reader = CaptureBytes.open(join(PCAPNG, statistics, statistics));

        assertThat(CaptureBytes.drain(reader)).hasSize(3);
        assertThat(reader.drops().of(CaptureBytes.TO::equals)).isEqualTo(7);
        assertThat(reader.caveats()).singleElement().asString().contains("dropped 7 packets itself");
    }

    @Test
    void readsAGzippedFile() throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(packed)) {
            gzip.write(PCAPNG);
        }

        assertThat(CaptureBytes.read(packed.toByteArray()))
                .extracting(CaptureBytes::text)
                .containsExactly("one", "two", "three");
    }

    @ParameterizedTest
    @CsvSource({"'', is empty", "d4c3, is too short", "d4c3b2a10200, is too short", "68656c6c6f0a, is not a capture"})
    void refusesWhatIsNoCapture(String bytes, String predicate) {
        assertThatThrownBy(() -> CaptureBytes.open(hex(bytes)))
                .isInstanceOf(BadCapture.class)
                .hasMessageStartingWith(predicate);
    }

    @Test
    void aLengthOfGigabytesIsRefusedBeforeAnyIsAllocated() {
        byte[] file = join(PCAP, CaptureBytes.words(LITTLE_ENDIAN, 0, 0, -1, -1));

        assertThatThrownBy(() -> CaptureBytes.read(file))
                .hasMessage("is damaged: a packet claims 4294967295 bytes, after packet 3");
    }

    @Test
    void givesEachPacketWithoutWaitingForTheNext() throws IOException {
        var pipe = new InputStream() {
            private final ByteBuffer written = ByteBuffer.wrap(CaptureBytes.pcap(udp("now")));

            @Override
            public int read() {
                throw new AssertionError("it would wait here");
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                int count = Math.min(length, written.remaining());
                written.get(into, offset, count);
                return count > 0 ? count : read();
            }
        };

        assertThat(CaptureBytes.text(CaptureReader.of(pipe).next())).isEqualTo("now");
    }

    @Property(tries = 500, seed = "6")
    void damageAnywhereIsAtWorstABadCapture(@ForAll boolean classic, @ForAll long seed) {
        byte[] file = (classic ? PCAP : PCAPNG).clone();
        var random = new Random(seed);
        for (int hits = 1 + random.nextInt(4); hits > 0; hits--) {
            file[random.nextInt(file.length)] = (byte) random.nextInt();
        }
        try {
            assertThat(CaptureBytes.read(file))
                    .allMatch(seen -> seen.micros() >= 0 && seen.payload().length <= seen.length());
        } catch (IOException refusal) {
            assertThat(refusal).isInstanceOf(BadCapture.class);
        }
    }
}
