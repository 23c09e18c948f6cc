package squash.net.sniffer.capture;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static squash.net.sniffer.capture.CaptureBytes.hex;
import static squash.net.sniffer.capture.CaptureBytes.join;
import static squash.net.sniffer.capture.CaptureBytes.udp;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** IPv6, fragments, and the files of routers and of macOS. */
class CaptureVariantsTest {
    private static final String GROUP = "ff020000 00000000 00000000 000000fb";
    private static final String SOURCE = "fe800000 00000000 00000000 00000001";
    private static final String UDP_HI = "9c40 14e9 000a 0000 6869";

    @Test
    void readsTheModifiedFormatInEitherByteOrder() throws IOException {
        for (ByteOrder order : List.of(BIG_ENDIAN, LITTLE_ENDIAN)) {
            byte[] file = join(CaptureBytes.words(order, 0xA1B2CD34, 0, 0, 0, 65535, 101));
            for (byte[] packet : List.of(udp("one"), udp("three"))) {
                file = join(file, CaptureBytes.words(order, 1, 2, packet.length, packet.length, 3, 4), packet);
            }

            assertThat(CaptureBytes.read(file))
                    .extracting(CaptureBytes::text, CapturedPacket::micros)
                    .containsExactly(tuple("one", 1_000_002L), tuple("three", 1_000_002L));
        }
    }

    @ParameterizedTest
    @CsvSource({"258, 1, " + CaptureBytes.MACS + "0800", "149, 0, 02000000", "258, 12, ''"})
    void readsPktapWithTheInterfacesName(int linkType, int inner, String header) throws IOException {
        byte[] pktap = Arrays.copyOf(join(CaptureBytes.words(LITTLE_ENDIAN, 156, 1, inner), hex("656e30 00 78")), 156);

        assertThat(CaptureBytes.read(
                        CaptureBytes.pcap(LITTLE_ENDIAN, false, linkType, join(pktap, hex(header), udp("hi")))))
                .extracting(CaptureBytes::text, CapturedPacket::via)
                .containsExactly(tuple("hi", "en0"));
    }

    @Test
    void putsFragmentsTogetherAndTellsOfThoseThatLackOne() throws IOException {
        byte[] head = hex("9c40 2328 0013 0000 6162636465666768");
        var reader = CaptureBytes.open(
                CaptureBytes.pcap(fragment(1, 2, hex("696a6b")), fragment(2, 0x2000, head), fragment(1, 0x2000, head)));

        assertThat(CaptureBytes.drain(reader))
                .extracting(CaptureBytes::text, CapturedPacket::length)
                .containsExactly(tuple("abcdefghijk", 11));
        assertThat(reader.caveats()).singleElement().asString().startsWith("1 datagram lacks an IP fragment");
    }

    @ParameterizedTest
    @CsvSource({"1, " + CaptureBytes.MACS + "86dd", "0, 1e000000", "101, ''", "229, ''"})
    void readsIpv6OnEachLink(int linkType, String header) throws IOException {
        byte[] file = CaptureBytes.pcap(
                LITTLE_ENDIAN,
                false,
                linkType,
                join(hex(header), ipv6(60, "1100 0104 00000000" + UDP_HI), new byte[4]));

        assertThat(read(file))
                .extracting(seen -> seen.from() + " " + seen.to(), CaptureBytes::text, CapturedPacket::ttl)
                .containsExactly(tuple("[fe80::1]:40000 [ff02::fb]:5353", "hi", 9));
    }

    @Test
    void putsIpv6FragmentsTogether() throws IOException {
        assertThat(read(CaptureBytes.pcap(
                        ipv6(44, "1100 0008 00000005 6869"), ipv6(44, "1100 0001 00000005 9c40 14e9 000a 0000"))))
                .extracting(CaptureBytes::text)
                .containsExactly("hi");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "8200 0000 2710 0000 00000000 00000000 00000000 00000000 | v1 general query",
                "8200 0000 2710 0000" + GROUP + "027d 0000 | v2 query ff02::fb",
                "8300 0000 0000 0000" + GROUP + " | v1 report ff02::fb",
                "8400 0000 0000 0000" + GROUP + " | v1 leave ff02::fb",
                "8f00 0000 0000 0002 0500 0001" + GROUP + SOURCE + "0300 0000" + GROUP
                        + " | v2 report ff02::fb from fe80::1, leave ff02::fb"
            })
    void listsMldAndWritesItBack(String message, String said) throws IOException {
        byte[] neighbours = ipv6(58, "8700 0000 00000000" + SOURCE);
        List<CapturedPacket> seen = read(CaptureBytes.pcap(neighbours, ipv6(0, "3a00 0502 0000 0100" + message)));
        var copy = new ByteArrayOutputStream();
        new CaptureWriter(copy).write(seen.get(0));

        assertThat(List.of(seen, read(copy.toByteArray()))).allSatisfy(one -> assertThat(one)
                .singleElement()
                .extracting(CapturedPacket::membership)
                .hasToString(said));
    }

    private static byte[] fragment(int id, int flagsAndOffset, byte[] body) {
        return ByteBuffer.wrap(CaptureBytes.ip(17, body))
                .putChar(4, (char) id)
                .putChar(6, (char) flagsAndOffset)
                .array();
    }

    private static byte[] ipv6(int next, String body) {
        return hex("60000000 %04x %02x 09".formatted(hex(body).length, next) + SOURCE + GROUP + body);
    }

    private static List<CapturedPacket> read(byte[] file) throws IOException {
        return CaptureBytes.drain(CaptureReader.of(new ByteArrayInputStream(file)));
    }
}
