package squash.launcher.sniffer;

import java.io.IOException;
import java.util.function.Consumer;
import squash.launcher.console.Lifetime;
import squash.launcher.sniffer.reading.Reading;
import squash.net.capture.CaptureWriter;

/** Writes the packets that pass the filter to the user's file. */
final class Recorder implements Consumer<Reading>, AutoCloseable {
    private final CaptureFile file;
    private final CaptureWriter writer;
    private final Lifetime lifetime;

    Recorder(CaptureFile file, Lifetime lifetime) {
        this.file = file;
        this.lifetime = lifetime;
        writer = file.write();
    }

    @Override
    public void accept(Reading reading) {
        try {
            writer.write(reading.sighting());
        } catch (IOException failure) {
            if (!file.isStream()) {
                throw file.unwritable(failure);
            }
            lifetime.end();
        }
    }

    @Override
    public void close() throws IOException {
        writer.close();
    }
}
