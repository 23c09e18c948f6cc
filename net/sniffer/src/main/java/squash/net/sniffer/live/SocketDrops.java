package squash.net.sniffer.live;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.net.wire.message.Address;
import squash.net.wire.message.Address.Ip;

/** What the kernel has thrown away because a socket's buffer was full. Only Linux tells. */
public final class SocketDrops {
    private static final int ADDRESS_COLUMN = 1;
    private static final int INODE_COLUMN = 9;
    private static final int DROPS_COLUMN = 12;

    private SocketDrops() {}

    /** By the address that each of this process's open UDP sockets is bound to; empty where it cannot be known. */
    public static Map<Address, Long> ofThisProcess() {
        List<String[]> rows = Stream.of("udp", "udp6")
                .flatMap(table -> KernelCounts.table(table).stream().skip(1))
                .filter(line -> !line.stripTrailing().endsWith(" 0"))
                .map(line -> line.strip().split(" +", -1))
                .filter(row -> row.length > DROPS_COLUMN)
                .toList();
        Set<String> open = rows.isEmpty() ? Set.of() : openFiles();
        var drops = new HashMap<Address, Long>();
        for (String[] row : rows) {
            if (open.contains("socket:[" + row[INODE_COLUMN] + "]")) {
                drops.merge(endpoint(row[ADDRESS_COLUMN]), Long.parseLong(row[DROPS_COLUMN]), Long::sum);
            }
        }
        return drops;
    }

    private static Set<String> openFiles() {
        try (Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
            return descriptors.map(SocketDrops::targetOf).collect(Collectors.toSet());
        } catch (IOException untold) {
            return Set.of();
        }
    }

    private static String targetOf(Path descriptor) {
        try {
            return Files.readSymbolicLink(descriptor).toString();
        } catch (IOException closedMeanwhile) {
            return "";
        }
    }

    /** The kernel prints an address as words of 32 bits, each in the machine's own byte order. */
    private static Address endpoint(String column) {
        int colon = column.indexOf(':');
        var bytes = ByteBuffer.allocate(colon / 2).order(ByteOrder.nativeOrder());
        for (int at = 0; at < colon; at += 8) {
            bytes.putInt(HexFormat.fromHexDigits(column, at, at + 8));
        }
        return new Address(
                Ip.read(bytes.order(ByteOrder.BIG_ENDIAN), 0, bytes.limit()),
                HexFormat.fromHexDigits(column, colon + 1, column.length()));
    }
}
