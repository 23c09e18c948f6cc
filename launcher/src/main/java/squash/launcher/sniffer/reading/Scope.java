package squash.launcher.sniffer.reading;

import squash.net.wire.Decoded;
import squash.net.wire.Groups;
import java.util.stream.IntStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.net.capture.Udp;

/**
 * Which of the traffic on a network is the sniffer's business.
 *
 * @param group some other program's; null for the game
 * @param port 0 for any
 */
public record Scope(@Nullable Integer group, int port) {
    /** The game, on whatever port. */
    public static final Scope GAME = new Scope(null, 0);

    /** The lobby and every court's group, or the one group that was named. */
    public List<Integer> groups() {
        return group != null
                ? List.of(group)
                : IntStream.concat(IntStream.of(Groups.LOBBY), IntStream.range(0, Groups.COURTS).map(Groups::court))
                        .boxed()
                        .toList();
    }

    /** Unicast copies go from one random port to another, so the game's unicast counts on any port. */
    public boolean covers(Udp udp, Decoded decoded) {
        int to = udp.to().ip();
        boolean onPort = port == 0 || udp.to().port() == port;
        if (group != null) {
            return to == group && onPort;
        }
        if (udp.isMulticast()) {
            return onPort && (to == Groups.LOBBY || (to >= Groups.court(0) && to < Groups.court(Groups.COURTS)));
        }
        return !(decoded instanceof Decoded.Foreign) || udp.to().port() == port;
    }
}
