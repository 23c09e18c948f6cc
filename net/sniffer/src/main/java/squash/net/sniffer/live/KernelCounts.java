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
import java.util.OptionalLong;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import squash.net.wire.message.Address.Ip;

/**
 * What Linux has done with the datagrams that reached this machine, which any user may read. Elsewhere all are 0. They
 * are counted for every group that is joined, and not for one.
 *
 * @param reversePath dropped by {@code rp_filter}, since the route back to their source is not the way that they came
 * @param filtered multicast that was routed to this machine and not delivered, which is a firewall's doing
 * @param unwanted multicast that was delivered, to a port that no socket has
 */
public record KernelCounts(long reversePath, long filtered, long unwanted) {

    /** The kernel's own counters at one instant, by their names. */
    public record Snapshot(Map<String, Long> counters) {
        public static Snapshot now() {
            var counters = new HashMap<String, Long>();
            for (String name : List.of("snmp", "netstat")) {
                // A line of names, and then one of values, both after the protocol's name.
                List<String> lines = table(name);
                for (int line = 0; line + 1 < lines.size(); line += 2) {
                    String[] names = lines.get(line).split(":? +", -1);
                    String[] values = lines.get(line + 1).split(":? +", -1);
                    for (int column = 1; column < Math.min(names.length, values.length); column++) {
                        counters.put(names[0] + names[column], number(values[column]));
                    }
                }
            }
            table("snmp6").stream()
                    .map(line -> line.split("\\s+", 2))
                    .filter(words -> words.length == 2)
                    .forEach(words -> counters.put(words[0], number(words[1])));
            return new Snapshot(counters);
        }

        /**
         * Of one family, from an earlier snapshot to this one. A fragment is counted as it comes, but delivered with
         * the rest.
         */
        public KernelCounts since(Snapshot earlier, boolean isV6) {
            ToLongFunction<String> rise =
                    name -> counters.getOrDefault(name, 0L) - earlier.counters.getOrDefault(name, 0L);
            String ip = isV6 ? "Ip6" : "Ip";
            long reversePath = isV6 ? 0 : rise.applyAsLong("TcpExtIPReversePathFilter");
            long undelivered = rise.applyAsLong(ip + "InReceives")
                    + rise.applyAsLong(ip + "ReasmOKs")
                    - reversePath
                    - Stream.of(
                                    "InDelivers",
                                    "ReasmReqds",
                                    "InAddrErrors",
                                    "InHdrErrors",
                                    "InUnknownProtos",
                                    "ForwDatagrams")
                            .mapToLong(name -> rise.applyAsLong(ip + name))
                            .sum();

            long unwanted = rise.applyAsLong(isV6 ? "Udp6IgnoredMulti" : "UdpIgnoredMulti");
            long multicast = rise.applyAsLong(isV6 ? "Ip6InMcastPkts" : "IpExtInMcastPkts");
            return new KernelCounts(
                    reversePath,
                    Math.max(0, Math.min(undelivered, multicast - unwanted)),
                    Math.min(unwanted, multicast));
        }
    }

    /**
     * Less what came with the group not joined, so that other traffic is not taken for the group's.
     *
     * @param times how many times as long these were counted for as the background was
     */
    public KernelCounts beyond(KernelCounts background, double times) {
        return new KernelCounts(
                excess(reversePath, times * background.reversePath),
                excess(filtered, times * background.filtered),
                excess(unwanted, times * background.unwanted));
    }

    /** A background varies by chance, and its senders change their pace. */
    private static long excess(long count, double usual) {
        return Math.max(0, Math.round(count - 1.1 * usual - 3 * Math.sqrt(usual)));
    }

    /** A number under {@code net.ipv4} in sysctl, such as {@code conf/eth0/rp_filter}. */
    public static OptionalLong setting(String name) {
        return linesOf(Path.of("/proc/sys/net/ipv4", name)).stream()
                .mapToLong(KernelCounts::number)
                .findFirst();
    }

    /** Whether any program on this machine has joined this group. IPv4's is listed in the machine's byte order. */
    public static boolean isJoined(Ip group) {
        String digits = group.isV6()
                ? HexFormat.of().formatHex(group.bytes())
                : HexFormat.of()
                        .withUpperCase()
                        .toHexDigits(ByteBuffer.wrap(group.bytes())
                                .order(ByteOrder.nativeOrder())
                                .getInt());
        return table(group.isV6() ? "igmp6" : "igmp").stream().anyMatch(line -> line.contains(digits + " "));
    }

    /** How many IPv4 groups the programs of this machine have joined, on all interfaces, besides that of all hosts. */
    public static long memberships() {
        return table("igmp").stream()
                .filter(line -> line.startsWith("\t") && !line.matches(".*(010000E0|E0000001).*"))
                .count();
    }

    private static long number(String text) {
        return text.strip().matches("\\d{1,18}") ? Long.parseLong(text.strip()) : 0;
    }

    /** The lines of one of the kernel's tables on the network; none where there is no such table. */
    static List<String> table(String name) {
        return linesOf(Path.of("/proc/self/net", name));
    }

    private static List<String> linesOf(Path file) {
        try {
            return Files.readAllLines(file);
        } catch (IOException untold) {
            return List.of();
        }
    }
}
