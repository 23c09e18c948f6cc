package squash.net.sniffer.live;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import squash.net.lan.Addresses;
import squash.net.wire.message.Address;

/** What the kernel has thrown away because a socket's buffer was full. Only Linux tells. */
public final class SocketDrops {
    private static final int ADDRESS_COLUMN = 1;
    private static final int INODE_COLUMN = 9;
    private static final int DROPS_COLUMN = 12;

    private SocketDrops() {}

    /** By the address that each of this process's open UDP sockets is bound to; empty where it cannot be known. */
    public static Map<Address, Long> ofThisProcess() {
        var drops = new HashMap<Address, Long>();
        try {
            List<String[]> rows = new ArrayList<>(rowsWithDrops("udp"));
            rows.addAll(rowsWithDrops("udp6"));
            Set<String> open = rows.isEmpty() ? Set.of() : openFiles();
            for (String[] row : rows) {
                if (open.contains("socket:[" + row[INODE_COLUMN] + "]")) {
                    drops.merge(endpoint(row[ADDRESS_COLUMN]), Long.parseLong(row[DROPS_COLUMN]), Long::sum);
                }
            }
            return drops;
        } catch (IOException untold) {
            return drops;
        }
    }

    private static List<String[]> rowsWithDrops(String table) throws IOException {
        Path file = Path.of("/proc/self/net", table);
        return (Files.exists(file) ? Files.readAllLines(file) : List.<String>of())
                .stream()
                        .skip(1)
                        .filter(line -> !line.stripTrailing().endsWith(" 0"))
                        .map(line -> line.strip().split(" +", -1))
                        .filter(row -> row.length > DROPS_COLUMN)
                        .toList();
    }

    private static Set<String> openFiles() throws IOException {
        var open = new HashSet<String>();
        try (DirectoryStream<Path> descriptors = Files.newDirectoryStream(Path.of("/proc/self/fd"))) {
            descriptors.forEach(descriptor -> open.add(targetOf(descriptor)));
        }
        return open;
    }

    private static String targetOf(Path descriptor) {
        try {
            return Files.readSymbolicLink(descriptor).toString();
        } catch (IOException closedMeanwhile) {
            return "";
        }
    }

    /** The kernel prints an address as words of 32 bits, each in the machine's own byte order. */
    private static Address endpoint(String column) throws IOException {
        int colon = column.indexOf(':');
        var bytes = ByteBuffer.allocate(colon / 2).order(ByteOrder.nativeOrder());
        for (int at = 0; at < colon; at += 8) {
            bytes.putInt(HexFormat.fromHexDigits(column, at, at + 8));
        }
        return new Address(
                Addresses.of(InetAddress.getByAddress(bytes.array())),
                HexFormat.fromHexDigits(column, colon + 1, column.length()));
    }
}
