package squash.launcher.sniffer.window;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import squash.launcher.system.Failure;

/** Saves what a window holds. A file that was there stays as it was, unless the new one is whole. */
final class CaptureSaver {
    private CaptureSaver() {}

    /** Returns how many packets. */
    static long save(CaptureSpool spool, Path file) {
        Path draft = file.resolveSibling(
                file.getFileName() + "." + ProcessHandle.current().pid() + ".part");
        try {
            try {
                long count = spool.writeTo(draft, packet -> true);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                return count;
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException failure) {
            throw Failure.of("cannot save " + file + ": " + failure.getMessage() + ".");
        }
    }
}
