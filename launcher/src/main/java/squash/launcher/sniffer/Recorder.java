package squash.launcher.sniffer;

import java.io.IOException;
import java.util.function.Consumer;
import squash.launcher.console.Terminal;
import squash.launcher.system.CaptureFile;
import squash.net.sniffer.capture.CaptureWriter;
import squash.net.sniffer.capture.CapturedPacket;

/** Writes the packets that pass the filter to the user's file. */
public final class Recorder implements Consumer<CapturedPacket>, AutoCloseable {
    private final CaptureFile file;
    private final CaptureWriter writer;

    public Recorder(CaptureFile file, Terminal terminal) {
        this.file = file;
        writer = file.write(terminal.bytes());
    }

    @Override
    public void accept(CapturedPacket captured) {
        try {
            writer.write(captured);
        } catch (IOException failure) {
            throw file.unwritable(failure);
        }
    }

    @Override
    public void close() throws IOException {
        writer.close();
    }
}
