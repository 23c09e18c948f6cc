package squash.launcher.sniffer.window;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import squash.launcher.system.Failure;
import squash.net.sniffer.capture.CaptureWriter;
import squash.net.sniffer.capture.CapturedPacket;

/** Saves what a window holds. A file that was there stays as it was, unless the new one is whole. */
final class CaptureSaver {
    private CaptureSaver() {}

    static void save(List<CapturedPacket> packets, Path file) {
        Path draft = file.resolveSibling(
                file.getFileName() + "." + ProcessHandle.current().pid() + ".part");
        try {
            try {
                write(packets, draft);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException failure) {
            throw Failure.of("cannot save " + file + ": " + failure.getMessage() + ".");
        }
    }

    static void write(List<CapturedPacket> packets, Path file) throws IOException {
        try (var writer = new CaptureWriter(new BufferedOutputStream(new FileOutputStream(file.toFile())))) {
            for (CapturedPacket packet : packets) {
                writer.write(packet);
            }
        }
    }
}
