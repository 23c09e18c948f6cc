package squash.net.sniffer.live;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import squash.net.lan.Addresses;
import squash.net.lan.LanFailure;
import squash.net.lan.Nic;
import squash.net.lan.Subscription;
import squash.net.wire.message.Address.Ip;

/** A socket for each group on each interface, so that it needs no route, and a sniffer sees each way as a stream. */
public final class ProbeSender implements AutoCloseable {
    private static final int MAX_NAMED = 6;

    private record Outlet(DatagramChannel channel, InetSocketAddress to, String name) {}

    private final List<Outlet> outlets = new ArrayList<>();
    private final Set<Outlet> complainedOf = new HashSet<>();
    private long refused;
    private boolean sentAny;

    /** With no interface named it uses all but loopback, or loopback if there is no other. */
    public ProbeSender(List<Subscription> targets, List<String> named, int ttl) {
        List<Nic> all = Nic.lister(named, Nic.Family.ANY).get();
        try {
            for (Subscription target : targets) {
                for (Nic nic : choose(target, all, !named.isEmpty())) {
                    add(target, nic, ttl);
                }
            }
        } catch (IOException failure) {
            close();
            throw new LanFailure("cannot open a socket to send from (" + failure.getMessage() + ").");
        }
    }

    private static List<Nic> choose(Subscription target, List<Nic> all, boolean named) {
        Ip source = target.source();
        List<Nic> able = all.stream()
                .filter(nic -> nic.reaches(target.group().host()))
                .filter(nic -> source == null || addressOn(nic, source).isPresent())
                .toList();
        if (able.isEmpty()) {
            throw new LanFailure("cannot send to " + target.group() + ": no interface "
                    + (named ? "that you named " : "")
                    + "is up with "
                    + (source != null
                            ? "the address " + source
                            : target.group().host().isV6() ? "IPv6" : "IPv4") + ".");
        }
        List<Nic> outward =
                able.stream().filter(nic -> named || !nic.isLoopback()).toList();
        return outward.isEmpty() ? able : outward;
    }

    private static Optional<InetAddress> addressOn(Nic nic, @Nullable Ip source) {
        return nic.device()
                .inetAddresses()
                .filter(own -> Addresses.of(own).equals(source))
                .findFirst();
    }

    private void add(Subscription target, Nic nic, int ttl) throws IOException {
        Ip group = target.group().host();
        // Of several addresses, Java would take any.
        Ip source = target.source() == null && !group.isV6() && nic.subnets().size() > 1
                ? Ip.ofV4(nic.ip())
                : target.source();
        var to = new InetSocketAddress(
                Addresses.inet(group, nic.device().getIndex()), target.group().port());
        var channel = DatagramChannel.open(group.isV6() ? StandardProtocolFamily.INET6 : StandardProtocolFamily.INET);
        outlets.add(new Outlet(channel, to, target.group() + " on " + nic.name()));
        channel.setOption(StandardSocketOptions.IP_MULTICAST_IF, nic.device())
                .setOption(StandardSocketOptions.IP_MULTICAST_TTL, ttl)
                .bind(addressOn(nic, source)
                        .map(own -> new InetSocketAddress(own, 0))
                        .orElse(null));
    }

    /** Sends the whole buffer through every socket. Each one's first failure is told, and it is tried again. */
    public void send(ByteBuffer datagram, Consumer<String> complaints) {
        for (Outlet outlet : outlets) {
            try {
                outlet.channel().send(datagram.clear(), outlet.to());
                sentAny = true;
            } catch (IOException failure) {
                refused++;
                if (complainedOf.add(outlet)) {
                    complaints.accept("cannot send to " + outlet.name() + " (" + failure.getMessage() + ").");
                }
            }
        }
    }

    public long refused() {
        return refused;
    }

    public boolean hasSentAny() {
        return sentAny;
    }

    @Override
    public String toString() {
        return outlets.stream().limit(MAX_NAMED).map(Outlet::name).collect(Collectors.joining(" and "))
                + (outlets.size() > MAX_NAMED ? " and " + (outlets.size() - MAX_NAMED) + " more" : "");
    }

    @Override
    public void close() {
        try {
            for (Outlet outlet : outlets) {
                outlet.channel().close();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
