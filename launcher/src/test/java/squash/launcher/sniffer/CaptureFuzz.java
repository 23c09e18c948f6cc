package squash.launcher.sniffer;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import squash.net.sniffer.analysis.Analyser;
import squash.net.sniffer.capture.CaptureReader;
import squash.net.sniffer.capture.CapturedPacket;

/** A Jazzer target, for {@code tools/fuzz}: any file is read, counted and written again, or refused in plain words. */
public final class CaptureFuzz {
    private CaptureFuzz() {}

    public static void fuzzerTestOneInput(byte[] file) throws IOException {
        CaptureBuilder capture = read(file);
        Analyser analyser = DatagramFuzz.analyser();
        capture.packets().forEach(captured -> DatagramFuzz.show(analyser, captured));
        DatagramFuzz.summarise(analyser);

        List<String> once = describe(capture);
        List<String> twice = describe(read(capture.pcap()));
        if (!once.equals(twice)) {
            throw new AssertionError(once + " came back as " + twice);
        }
    }

    static CaptureBuilder read(byte[] file) {
        var capture = new CaptureBuilder();
        try (var reader = CaptureReader.of(new ByteArrayInputStream(file))) {
            for (CapturedPacket captured; (captured = reader.next()) != null; ) {
                capture.add(captured);
            }
        } catch (IOException refusal) {
            Objects.requireNonNull(refusal.getMessage(), "a refusal must say why");
        }
        return capture;
    }

    private static List<String> describe(CaptureBuilder capture) {
        return capture.packets().stream()
                .map(seen -> seen.micros() + " " + seen.from() + " " + seen.to() + " " + seen.length() + " "
                        + Arrays.hashCode(seen.payload()))
                .toList();
    }
}
