package squash.bench;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import squash.net.wire.message.Message;

/** Counts, at the switch, the unicast copies that are on their way to each host. A request for them is no copy. */
final class CopyCount {
    private static final Pattern PACKETS = Pattern.compile("packets (\\d+)");
    /** The type of a message is the fifth byte after UDP's eight. */
    private static final String IS_NO_ASK =
            "@th,96,8 != " + List.of(Message.Type.values()).indexOf(Message.Type.ASK);

    private CopyCount() {}

    static CopyCount begin(int hosts) throws IOException, InterruptedException {
        Hosts.run("nft", "add chain bridge lan copies { type filter hook forward priority 0; }");
        for (int host = 1; host <= hosts; host++) {
            Hosts.run(
                    "nft",
                    "add rule bridge lan copies ip daddr 10.77.0." + host + " ip protocol udp " + IS_NO_ASK
                            + " counter");
        }
        return new CopyCount();
    }

    /** From host 1 on. */
    List<Long> read() throws IOException, InterruptedException {
        return PACKETS.matcher(Hosts.run("nft", "list chain bridge lan copies"))
                .results()
                .map(count -> Long.valueOf(count.group(1)))
                .toList();
    }
}
