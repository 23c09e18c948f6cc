package squash.net.sniffer.analysis;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import squash.net.lan.Subscription;
import squash.net.sniffer.capture.Udp;
import squash.net.sniffer.live.GroupName;
import squash.net.wire.Decoded;
import squash.net.wire.message.Address;
import squash.net.wire.message.Address.Ip;

/** Which of a capture's datagrams are wanted: those of some groups, or with none named all multicast and the game. */
public final class CaptureScope {
    private final Map<Ip, List<Subscription>> named;
    private final boolean wantsTheGame;
    private final int gamePort;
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
        wantsTheGame = groups.isEmpty() || groups.stream().anyMatch(GroupName::isGame);
        this.gamePort = gamePort;
        this.port = port;
    }

    boolean covers(Udp datagram, Decoded decoded) {
        Address to = datagram.to();
        if (!to.host().isMulticast()) {
            // Unicast copies go from one random port to another, so the game's unicast counts on any port.
            return wantsTheGame
                    && !to.host().isV6()
                    && (!(decoded instanceof Decoded.Foreign) || to.port() == gamePort);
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
