package squash.launcher.sniffer.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.net.sniffer.capture.CaptureReader;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.Udp;
import squash.net.wire.Groups;
import squash.net.wire.message.Address;

class CaptureSpoolTest {
    @TempDir
    Path folder;

    @Test
    void savesFarMoreThanTheTableKeeps() throws IOException {
        try (var spool = filled(folder, CaptureSpool.MAX_BYTES, Backlog.MAX_PACKETS + 10)) {
            assertThat(spool.save(folder.resolve("a.pcap"))).isEqualTo(Backlog.MAX_PACKETS + 10);
            assertThat(times(folder.resolve("a.pcap")))
                    .hasSize(Backlog.MAX_PACKETS + 10)
                    .isSorted();
            assertThat(spool.shortfall()).isEmpty();
        }
        assertThat(folder.toFile().list()).containsExactly("a.pcap");
    }

    @Test
    void pastItsBoundItKeepsTheNewestAndSaysHowManyAreGone() throws IOException {
        try (var spool = filled(folder, 8 * 10 * 50, 1000)) {
            long saved = spool.save(folder.resolve("a.pcap"));

            assertThat(times(folder.resolve("a.pcap")))
                    .isEqualTo(LongStream.range(920, 1000).boxed().toList());
            assertThat(spool.shortfall().orElseThrow()).contains("the oldest " + (1000 - saved) + " packets");
        }
    }

    @Test
    void packetsThatComeDuringASaveTakeNothingFromIt() throws IOException {
        try (var spool = filled(folder, 8 * 10 * 50, 80)) {
            long saved = spool.writeTo(folder.resolve("a.pcap"), packet -> {
                IntStream.range(0, 10).forEach(more -> spool.add(packet));
                return true;
            });

            assertThat(saved).isEqualTo(80);
        }
    }

    @Test
    void aDiskThatCannotBeWrittenIsNamed() {
        try (var spool = filled(folder.resolve("missing"), 1000, 1)) {
            assertThat(spool.shortfall().orElseThrow()).contains("missing cannot be written");
        }
    }

    /** Each packet takes 50 bytes. */
    private static CaptureSpool filled(Path in, long maxBytes, int packets) {
        var spool = new CaptureSpool(in, maxBytes);
        IntStream.range(0, packets)
                .forEach(micros ->
                        spool.add(Udp.whole(micros, "", new Address(1, 1), new Address(Groups.LOBBY, 1), new byte[6])));
        return spool;
    }

    private static List<Long> times(Path file) throws IOException {
        var times = new ArrayList<Long>();
        try (var reader = CaptureReader.of(Files.newInputStream(file))) {
            for (CapturedPacket packet; (packet = reader.next()) != null; ) {
                times.add(packet.micros());
            }
        }
        return times;
    }
}
