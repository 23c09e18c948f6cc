package squash.launcher.sniffer.groups;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import squash.launcher.sniffer.reading.Scope;
import squash.net.sniffer.capture.Sighting;
import squash.net.sniffer.capture.Udp;
import squash.net.sniffer.ip.Subscription;
import squash.net.wire.Decoded;
import squash.net.wire.message.Address;
import squash.net.wire.message.Address.Ip;

/** Which of a capture's datagrams are wanted: those of some groups, or with none named all multicast and the game. */
public final class CaptureScope {
    private final Map<Ip, List<Subscription>> named;
    private final @Nullable Scope game;
    private final int port;

    /**
     * The game's unicast is wanted where its groups are.
     *
     * @param port that the user gave, or else {@link Subscription#ANY_PORT}
     * @param gamePort on which unicast counts as the game's, whatever it holds
     */
    public CaptureScope(List<GroupName> groups, int port, int gamePort) {
        named = groups.stream()
                .flatMap(group -> group.subscriptions().stream())
                .collect(Collectors.groupingBy(
                        subscription -> subscription.group().host()));
        game = groups.isEmpty() || groups.stream().anyMatch(GroupName::isGame)
                ? new Scope(null, gamePort, port == Subscription.ANY_PORT)
                : null;
        this.port = port;
    }

    public boolean covers(Sighting datagram, Decoded decoded) {
        Address to = datagram.to();
        if (!to.host().isMulticast()) {
            return game != null && !to.host().isV6() && datagram instanceof Udp udp && game.covers(udp, decoded);
        }
        if (named.isEmpty()) {
            return port == Subscription.ANY_PORT || port == to.port();
        }
        for (Subscription subscription : named.getOrDefault(to.host(), List.of())) {
            if (subscription.covers(datagram.from().host(), to)) {
                return true;
            }
        }
        return false;
    }
}
