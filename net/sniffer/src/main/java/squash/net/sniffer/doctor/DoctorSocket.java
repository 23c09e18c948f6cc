package squash.net.sniffer.doctor;

import java.io.IOException;
import java.net.BindException;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.net.lan.Addresses;
import squash.net.lan.Nic;
import squash.net.lan.SourceSockets;
import squash.net.sniffer.live.GroupReceiver;
import squash.net.wire.message.Address;

/** A socket of the doctor's own. It sends on every interface, and remembers the system's words where that fails. */
final class DoctorSocket implements Prober.Sending, AutoCloseable {
    private final DatagramChannel channel = DatagramChannel.open(StandardProtocolFamily.INET);
    private final Map<String, Map<Route, String>> refusals = new HashMap<>();
    private final DoctorTarget target;
    private List<Nic> nics = List.of();
    private SourceSockets sources = new SourceSockets(channel, unread -> {});
    private @Nullable String hostRefused;

    /** On any port, if that one is 0 or cannot be had. */
    DoctorSocket(DoctorTarget target, int port) throws IOException {
        this.target = target;
        channel.setOption(StandardSocketOptions.SO_BROADCAST, true)
                .setOption(StandardSocketOptions.IP_MULTICAST_TTL, target.ttl());
        try {
            channel.bind(Addresses.wildcard(port));
        } catch (BindException | IllegalArgumentException takenOrPastTheLast) {
            channel.bind(Addresses.wildcard(0));
        }
    }

    /** The system's words, if this port cannot be bound as the game binds it. */
    static Optional<String> refusalOf(int port) {
        try (var trial = DatagramChannel.open(StandardProtocolFamily.INET)) {
            trial.setOption(StandardSocketOptions.SO_REUSEADDR, true).bind(Addresses.wildcard(port));
            return Optional.empty();
        } catch (IOException refused) {
            return Optional.of(String.valueOf(refused.getMessage()));
        }
    }

    void deliverTo(GroupReceiver receiver) throws IOException {
        receiver.include(channel);
        sources = new SourceSockets(channel, receiver::include);
    }

    void heard(Address from) {
        sources.heard(from.ip(), nics);
    }

    Nic.Subnet subnetOn(Nic nic) {
        return sources.subnetOn(nic);
    }

    void use(List<Nic> latest) {
        nics = latest;
        sources.follow(latest);
        refusals.keySet().retainAll(latest.stream().map(Nic::name).toList());
    }

    @Override
    public void send(Route route, Address to, byte[] datagram) {
        if (route == Route.UNICAST) {
            String refusal = attempt(null, to, datagram);
            hostRefused = Objects.equals(target.host(), to.ip()) ? refusal : hostRefused;
            return;
        }
        for (Nic nic : nics) {
            if (route == Route.MULTICAST) {
                note(nic, route, attempt(nic, to, datagram));
            } else {
                nic.subnets().stream()
                        .filter(subnet -> subnet.broadcast() != 0)
                        .forEach(subnet ->
                                note(nic, route, attempt(null, new Address(subnet.broadcast(), to.port()), datagram)));
            }
        }
    }

    private @Nullable String attempt(@Nullable Nic multicastOn, Address to, byte[] datagram) {
        try {
            DatagramChannel from = multicastOn == null
                    ? channel
                    : sources.on(multicastOn).setOption(StandardSocketOptions.IP_MULTICAST_IF, multicastOn.device());
            from.send(ByteBuffer.wrap(datagram), Addresses.socket(to));
            return null;
        } catch (IOException refused) {
            return String.valueOf(refused.getMessage());
        }
    }

    private void note(Nic nic, Route route, @Nullable String refusal) {
        refusals.computeIfAbsent(nic.name(), first -> new EnumMap<>(Route.class))
                .compute(route, (same, old) -> refusal);
    }

    Map<Route, String> refusalsOn(Nic nic) {
        return Map.copyOf(refusals.getOrDefault(nic.name(), Map.of()));
    }

    @Nullable
    String hostRefused() {
        return hostRefused;
    }

    @Override
    public void close() throws IOException {
        sources.close();
        channel.close();
    }
}
