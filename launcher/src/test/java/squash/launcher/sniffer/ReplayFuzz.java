package squash.launcher.sniffer;

import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;
import squash.launcher.console.Reporter;
import squash.launcher.console.Terminal;
import squash.launcher.sniffer.replay.Contents;
import squash.net.sniffer.capture.Udp;

/** A Jazzer target, for {@code tools/fuzz}: any capture is replayed to its end, and its events can be printed. */
public final class ReplayFuzz {
    private ReplayFuzz() {}

    public static void fuzzerTestOneInput(byte[] file) {
        var forged = new CaptureBuilder();
        for (var sighting : CaptureFuzz.read(file).sightings()) {
            forged.add(Udp.whole(
                    sighting.micros(),
                    "",
                    sighting.from(),
                    sighting.to(),
                    DatagramFuzz.withChecksum(sighting.payload())));
        }
        var nowhere = new Terminal(OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
        List<Reporter> printers = Stream.of(false, true)
                .map(json -> new Reporter(nowhere, json, 9000, Reporter.Verbosity.QUIET))
                .toList();
        Contents.of(
                forged.reel(),
                null,
                (event, port) -> printers.forEach(printer -> printer.event(event)),
                nowhere.lifetime());
    }
}
