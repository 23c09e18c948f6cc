package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import squash.net.sniffer.capture.CaptureReader;
import squash.net.sniffer.capture.CapturedPacket;

/** A frame that cannot be read is counted, with the true reason. */
class UnreadableFramesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 | " + Link.MACS + "88e5 | MACsec protects them",
                "1 | " + Link.MACS + "8926 | does not read EtherType 0x8926",
                "1 | " + Link.MACS + "0800 41 | their headers are damaged",
                "101 | 4500 0040 0000 0000 0832 | IPsec has encrypted them",
                "105 | 8842" + Link.WIFI_HEADER + " | Wi-Fi has encrypted them",
                "127 | 0000 0900 02000000 40 | a wrong checksum"
            })
    void namesTheReason(int linkType, String start, String reason) throws IOException {
        byte[] frame = Link.join(start, new byte[60]);

        String err = read(Link.pcap(linkType, Collections.nCopies(2, new Link.Record(1, frame, frame.length))))
                .err();

        assertThat(err).contains("Skipped 2 packets: ", reason).doesNotContain("None of them");
    }

    @ParameterizedTest
    @EnumSource
    void anySnapLengthIsNamed(Link link) throws IOException {
        List<CapturedPacket> datagrams = IntStream.range(0, 5)
                .mapToObj(number ->
                        Foreign.datagram(number, "239.1.1.1", 5004, Foreign.rtp(0, number, 0, 7, new byte[9])))
                .toList();
        for (int snap = 1; snap < link.frameOf(datagrams.get(0)).length; snap++) {
            try (var reader = CaptureReader.of(new ByteArrayInputStream(link.pcap(datagrams, snap)))) {
                while (reader.next() != null) {
                    // The caveats are complete only at the end.
                }
                assertThat(reader.caveats())
                        .as("cut at %d", snap)
                        .singleElement()
                        .asString()
                        .contains(" 5 ", "`tcpdump -s 0`");
            }
        }
    }

    @Test
    void aDatagramOnATunnelsPortThatIsNoTunnelsIsShownAsItIs() throws IOException {
        byte[] frame = Link.udp(4789, new byte[] {(byte) 0xF5, 'S', 'Q', 1, 0, 0, 0, 0, 0});

        assertThat(read(Link.pcap(101, List.of(new Link.Record(1, frame, frame.length))))
                        .each("port"))
                .containsExactly("4789");
    }

    @Test
    void tunnelsWithoutEndAreGivenUp() throws IOException {
        byte[] frame = Stream.iterate(new byte[20], inner -> Link.outer(4, inner))
                .skip(100)
                .findFirst()
                .orElseThrow();

        assertThat(read(Link.pcap(101, List.of(new Link.Record(1, frame, frame.length))))
                        .err())
                .contains("wrapped more than");
    }

    private Outcome read(byte[] file) throws IOException {
        return Outcome.of(
                "sniff",
                "--json",
                "--read",
                Files.write(folder.resolve("a.pcap"), file).toString());
    }
}
