package squash.net.capture;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;

/** What the kernel has thrown away because a socket's buffer was full. Only Linux tells. */
final class SocketDrops {
    private static final int INODE_COLUMN = 9;
    private static final int DROPS_COLUMN = 12;

    private SocketDrops() {}

    /** Over the UDP sockets that are open now; 0 where it cannot be known. */
    static long ofThisProcess() {
        try (DirectoryStream<Path> descriptors = Files.newDirectoryStream(Path.of("/proc/self/fd"))) {
            var open = new HashSet<String>();
            for (Path descriptor : descriptors) {
                open.add(Files.readSymbolicLink(descriptor).toString());
            }
            return Files.readAllLines(Path.of("/proc/self/net/udp")).stream()
                    .map(line -> line.strip().split(" +", -1))
                    .filter(row -> row.length > DROPS_COLUMN && open.contains("socket:[" + row[INODE_COLUMN] + "]"))
                    .mapToLong(row -> Long.parseLong(row[DROPS_COLUMN]))
                    .sum();
        } catch (IOException untold) {
            return 0;
        }
    }
}
