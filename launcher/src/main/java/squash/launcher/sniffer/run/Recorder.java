package squash.launcher.sniffer.run;

import java.io.IOException;
import java.util.function.Consumer;
import squash.launcher.console.Terminal;
import squash.net.sniffer.capture.CaptureWriter;
import squash.net.sniffer.capture.Sighting;

/** Writes the packets that pass the filter to the user's file. */
public final class Recorder implements Consumer<Sighting>, AutoCloseable {
    private final CaptureFile file;
    private final CaptureWriter writer;

    public Recorder(CaptureFile file, Terminal terminal) {
        this.file = file;
        writer = file.write(terminal.bytes());
    }

    @Override
    public void accept(Sighting sighting) {
        try {
            writer.write(sighting);
        } catch (IOException failure) {
            throw file.unwritable(failure);
        }
    }

    @Override
    public void close() throws IOException {
        writer.close();
    }
}
