package squash.launcher.sniffer.reading;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.Udp;
import squash.net.wire.Decoded;
import squash.net.wire.Groups;
import squash.net.wire.message.Address;

/**
 * Which of the traffic on a network is the sniffer's business.
 *
 * @param group some other program's; null for the game
 * @param anyPort whether its groups count on other ports too
 */
public record Scope(@Nullable Integer group, int port, boolean anyPort) {

    /** The lobby and every court's group, or the one group that was named. */
    public List<Integer> groups() {
        return group != null
                ? List.of(group)
                : IntStream.concat(
                                IntStream.of(Groups.LOBBY),
                                IntStream.range(0, Groups.COURTS).map(Groups::court))
                        .boxed()
                        .toList();
    }

    /** Unicast copies go from one random port to another, so the game's unicast counts on any port. */
    public boolean covers(Udp udp, Decoded decoded) {
        int to = udp.to().ip();
        boolean onPort = anyPort || udp.to().port() == port;
        if (group != null) {
            return to == group && onPort;
        }
        if (udp.isMulticast()) {
            return onPort && (to == Groups.LOBBY || (to >= Groups.court(0) && to < Groups.court(Groups.COURTS)));
        }
        return !(decoded instanceof Decoded.Foreign) || udp.to().port() == port;
    }

    @Override
    public String toString() {
        return (group == null ? "the lobby and every court" : new Address(group, port).host()) + ", port " + port;
    }
}
