package squash.net.lan;

import java.io.Closeable;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.channels.DatagramChannel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import squash.net.lan.Nic.Subnet;
import squash.net.wire.message.Address;

/**
 * Chooses the address that multicast is sent from, on an interface that has several. Others answer to that address, so
 * it should be of their subnet: the first from which another machine is heard, and until then the interface's first.
 *
 * <p>Java would take any. Only a socket that is bound to an address sends from it, so each gets one, on the port of the
 * process's own socket. It is then given that address's unicast too, and must be read as the process's own is.
 */
public final class SourceSockets implements Closeable {
    /** Has a new socket read. */
    public interface Reader {
        void include(DatagramChannel channel) throws IOException;
    }

    private final DatagramChannel own;
    private final Reader reader;
    private final Map<String, Integer> chosen = new HashMap<>();
    private final Map<Integer, DatagramChannel> bound = new HashMap<>();

    /** Each new socket gets the TTL of the process's own. */
    public SourceSockets(DatagramChannel own, Reader reader) {
        this.own = own;
        this.reader = reader;
    }

    /** Takes the source of any datagram. */
    public void heard(int source, List<Nic> nics) {
        for (Nic nic : nics) {
            if (nic.subnets().size() > 1
                    && !nic.has(chosen.getOrDefault(nic.name(), 0))
                    && nics.stream().noneMatch(any -> any.has(source))) {
                nic.subnets().stream()
                        .filter(subnet -> subnet.holds(source))
                        .findFirst()
                        .ifPresent(subnet -> chosen.put(nic.name(), subnet.ip()));
            }
        }
    }

    /** Of an interface that has IPv4. */
    public Subnet subnetOn(Nic nic) {
        int ip = chosen.getOrDefault(nic.name(), 0);
        return nic.subnets().stream()
                .filter(subnet -> subnet.ip() == ip)
                .findFirst()
                .orElse(nic.subnets().get(0));
    }

    /** The socket to multicast from. Where the system allows no second one on the port, it is the process's own. */
    public DatagramChannel on(Nic nic) {
        return nic.subnets().size() < 2 || nic.isLoopback()
                ? own
                : bound.computeIfAbsent(subnetOn(nic).ip(), this::bind);
    }

    public boolean has(DatagramChannel channel) {
        return channel.equals(own) || bound.containsValue(channel);
    }

    /** The port is shared only for the moment of the binding, so that no other program can come to share it. */
    private DatagramChannel bind(int ip) {
        DatagramChannel channel = own;
        try {
            channel = DatagramChannel.open(StandardProtocolFamily.INET);
            own.setOption(StandardSocketOptions.SO_REUSEADDR, true);
            try {
                channel.setOption(StandardSocketOptions.SO_REUSEADDR, true)
                        .setOption(
                                StandardSocketOptions.IP_MULTICAST_TTL,
                                own.getOption(StandardSocketOptions.IP_MULTICAST_TTL))
                        .bind(Addresses.socket(new Address(ip, own.socket().getLocalPort())))
                        .setOption(StandardSocketOptions.SO_REUSEADDR, false);
            } finally {
                own.setOption(StandardSocketOptions.SO_REUSEADDR, false);
            }
            reader.include(channel);
            return channel;
        } catch (IOException refused) {
            close(channel);
            return own;
        }
    }

    /** Closes the sockets of addresses that have gone. */
    public void follow(List<Nic> nics) {
        for (int ip : List.copyOf(bound.keySet())) {
            if (nics.stream().noneMatch(nic -> nic.has(ip))) {
                close(Objects.requireNonNull(bound.remove(ip)));
            }
        }
    }

    private void close(DatagramChannel channel) {
        if (!channel.equals(own)) {
            channel.socket().close();
        }
    }

    @Override
    public void close() {
        follow(List.of());
    }
}
