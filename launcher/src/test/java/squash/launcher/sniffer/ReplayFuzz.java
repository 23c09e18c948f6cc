package squash.launcher.sniffer;

import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;
import squash.launcher.console.Reporter;
import squash.launcher.console.Terminal;
import squash.net.sniffer.capture.Udp;
import squash.net.sniffer.replay.CaptureIndex;

/** A Jazzer target, for {@code tools/fuzz}: any capture is replayed to its end, and its events can be printed. */
public final class ReplayFuzz {
    private ReplayFuzz() {}

    public static void fuzzerTestOneInput(byte[] file) {
        var forged = new CaptureBuilder();
        for (var captured : CaptureFuzz.read(file).packets()) {
            forged.add(Udp.whole(
                    captured.micros(),
                    "",
                    captured.from(),
                    captured.to(),
                    DatagramFuzz.withChecksum(captured.payload())));
        }
        var nowhere = new Terminal(OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
        List<Reporter> printers = Stream.of(false, true)
                .map(json -> new Reporter(nowhere, json, 9000))
                .toList();
        new CaptureIndex()
                .read(
                        forged.timeline(),
                        null,
                        (event, port) -> printers.forEach(printer -> printer.accept(event)),
                        () -> false);
    }
}
