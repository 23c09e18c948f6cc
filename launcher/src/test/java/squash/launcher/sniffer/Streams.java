package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import squash.net.sniffer.capture.CapturedPacket;

/** A capture of datagrams to one group, and its rows of statistics. */
final class Streams {
    final CaptureBuilder capture = new CaptureBuilder();

    private final Path folder;

    Streams(Path folder) {
        this.folder = folder;
    }

    void add(double seconds, byte[] payload) {
        capture.add(Foreign.datagram(seconds, "239.1.1.1", 5004, payload));
    }

    /** A hundredth of a second apart, with a gap for each null. */
    void addAll(List<byte[]> payloads) {
        IntStream.range(0, payloads.size())
                .filter(index -> payloads.get(index) != null)
                .forEach(index -> add(index / 100.0, payloads.get(index)));
    }

    Outcome sniff(String... options) throws IOException {
        capture.packets().sort(Comparator.comparingLong(CapturedPacket::micros));
        return capture.sniff(folder, options);
    }

    JsonNode row() throws IOException {
        List<JsonNode> rows = sniff("--stats", "--json").json();
        assertThat(rows).hasSize(1);
        return rows.get(0);
    }

    /** These fields of the one row, with spaces between. */
    String figures(String... fields) throws IOException {
        JsonNode row = row();
        return Stream.of(fields).map(field -> row.get(field).toString()).collect(Collectors.joining(" "));
    }

    String text() throws IOException {
        return String.join("\n", sniff("--stats").out());
    }
}
