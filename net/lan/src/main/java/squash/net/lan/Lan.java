package squash.net.lan;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Datagram;
import squash.net.protocol.Event;
import squash.net.protocol.Sockets;
import squash.net.wire.Codec;
import squash.net.wire.message.Address;

/**
 * A process's sockets: the port that all share, for broadcast and for each group on each interface; a port of its own,
 * to send from and for unicast; and, in a terrain, the port + 1. It belongs to the thread of its {@link Runner}.
 */
public final class Lan implements Sockets, AutoCloseable {

    /** So that neither a flood nor the backlog of a slow start keeps the roles from their deadlines. */
    private static final double MAX_BATCH_SECONDS = 0.02;

    /** It stands in for multicast when there is no interface to name. The loopback of macOS has none. */
    private static final int LOOPBACK_BROADCAST = 0x7FFFFFFF;

    private final int port;
    private final List<String> only;
    private final RefusalNotes refusals;
    private final Transmitter transmitter;
    private final InterfaceWatch interfaces;
    private final Selector selector;
    /** It is in no group. It holds the port, and hears broadcast whatever becomes of the interfaces. */
    private final DatagramChannel shared;

    private final DatagramChannel own;
    private final SourceSockets sources;
    private final QueryPort queryPort;
    private final GroupSockets groupSockets;
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(Codec.MAX_BYTES + 1);
    private final OwnEchoes echoes = new OwnEchoes();
    private final Knocker knocker = new Knocker();

    private List<Nic> nics;

    private volatile boolean listed = true;

    Lan(int port, List<String> only, Consumer<Event> observer, Supplier<List<Nic>> lister, Duration listEvery)
            throws IOException {
        this.port = port;
        this.only = List.copyOf(only);
        refusals = new RefusalNotes(observer);
        transmitter = new Transmitter(refusals);
        interfaces = new InterfaceWatch(lister);
        nics = interfaces.latest();
        selector = Selector.open();
        shared = bind(port);
        own = bind(0).setOption(StandardSocketOptions.SO_BROADCAST, true)
                .setOption(StandardSocketOptions.IP_MULTICAST_TTL, 1);
        sources = new SourceSockets(
                own, channel -> channel.configureBlocking(false).register(selector, SelectionKey.OP_READ));
        queryPort = new QueryPort(() -> bind(port + 1), transmitter);
        groupSockets = new GroupSockets(
                selector,
                GroupSockets.CAN_BIND_GROUPS,
                (name, refused) -> refusals.cannot("hear multicast on " + name, refused));
        interfaces.start(listEvery, () -> {
            listed = true;
            interrupt();
        });
    }

    /**
     * Opens the sockets for this port.
     *
     * @param interfaces the names of those to use; none means all that are up, now and later
     * @throws LanFailure if the port or an interface cannot be had
     */
    public static Lan open(int port, List<String> interfaces, Consumer<Event> observer) {
        try {
            return new Lan(port, interfaces, observer, Nic.lister(interfaces, Nic.Family.IPV4), InterfaceWatch.PERIOD);
        } catch (IOException refused) {
            throw new LanFailure("cannot use UDP port " + port + " (" + refused.getMessage()
                    + "). If another program holds it, choose another with --port or --group-id,"
                    + " the same on every machine.");
        }
    }

    /** How many datagrams the system has refused to send, or had no room for. */
    public long unsent() {
        return transmitter.unsent();
    }

    @Override
    public void multicast(int group, byte[] datagram) {
        var to = new Address(group, port);

        // Loopback is first in the list and goes last, since it is the quickest.
        for (int index = nics.size() - 1; index >= 0; index--) {
            transmitter.multicast(sources.on(nics.get(index)), nics.get(index), to, datagram);
        }
        if (nics.isEmpty()) {
            multicastOnThisMachine(group, datagram);
        } else {
            Nic next = nics.get(nics.size() - 1);
            transmitter.prepareFor(sources.on(next), next);
        }
        echoes.expect(datagram);
    }

    @Override
    public void multicastOnThisMachine(int group, byte[] datagram) {
        if (nics.isEmpty()) {
            transmitter.send(own::send, new Address(LOOPBACK_BROADCAST, port), datagram, "on loopback");
        } else if (nics.get(0).isLoopback()) {
            transmitter.multicast(own, nics.get(0), new Address(group, port), datagram);
        }
    }

    @Override
    public void broadcast(byte[] datagram) {
        for (Nic nic : nics) {
            for (Nic.Subnet subnet : nic.subnets()) {
                if (subnet.broadcast() != 0) {
                    transmitter.send(
                            own::send, new Address(subnet.broadcast(), port), datagram, "broadcast on " + nic.name());
                }
            }
        }
    }

    @Override
    public void unicast(Address to, byte[] datagram) {
        if (takesUnicast(to)) {
            transmitter.send(own::send, to, datagram, "unicast");
            if (queryPort.isUsedBy(to)) {
                queryPort.send(to, datagram);
            }
        }
    }

    @Override
    public void unicastFromQueryPort(Address to, byte[] datagram) {
        if (takesUnicast(to)) {
            queryPort.send(to, datagram);
        }
    }

    @Override
    public boolean knock(Address to) {
        return takesUnicast(to) && knocker.knock(to);
    }

    @Override
    public int ownPort() {
        return own.socket().getLocalPort();
    }

    @Override
    public void listen(Set<Integer> wanted, boolean asTerrain) {
        groupSockets.want(wanted.stream()
                .map(group -> Subscription.of(new Address(group, port)))
                .toList());
        groupSockets.follow(nics);
        try {
            if (asTerrain) {
                queryPort.open();
            } else {
                queryPort.close();
            }
        } catch (IOException refused) {
            refusals.cannot("use UDP port " + (port + 1) + ", so nobody can join by address", refused);
        }
    }

    @Override
    public void close() {
        try (selector;
                groupSockets;
                shared;
                own;
                sources;
                knocker;
                interfaces) {
            queryPort.close();
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    /** Sleeps until something arrives, for that long at most, and hands over what has. */
    void receive(double seconds, Consumer<Datagram> hearer) {
        if (listed) {
            listed = false;
            followInterfaces();
        }
        try {
            if (seconds > 0) {
                selector.select((long) Math.ceil(seconds * 1000));
            } else {
                selector.selectNow();
            }
            for (SelectionKey key : selector.selectedKeys()) {
                drain((DatagramChannel) key.channel(), hearer);
            }
            selector.selectedKeys().clear();
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    /** Ends a sleep, from any thread. */
    void interrupt() {
        selector.wakeup();
    }

    /** Takes up interfaces that have come, and drops those that have gone or changed. */
    private void followInterfaces() {
        nics = interfaces.latest();
        groupSockets.follow(nics);
        sources.follow(nics);
        interfaces
                .failure()
                .ifPresent(why -> refusals.once(
                        "list", why + ". Going on with " + (nics.isEmpty() ? "loopback." : "those listed before.")));
    }

    private void drain(DatagramChannel channel, Consumer<Datagram> hearer) {
        boolean unicast = sources.has(channel) || queryPort.is(channel);
        double until = Runner.seconds() + MAX_BATCH_SECONDS;
        while (Runner.seconds() < until && channel.isOpen() && read(channel) instanceof InetSocketAddress source) {
            Address from = Addresses.of(source);
            if (isReached(from.ip())) {
                byte[] bytes = new byte[buffer.flip().remaining()];
                buffer.get(bytes);
                // Two witnesses pass on the very same bytes.
                boolean isEcho = echoes.has(bytes) && from.port() == ownPort();
                if (!isEcho && !Knocker.isKnock(bytes)) {
                    sources.heard(from.ip(), nics);
                    Address peer = byLoopbackIfHere(from);
                    if (unicast) {
                        queryPort.note(peer, channel);
                    }
                    hearer.accept(new Datagram(bytes, peer, unicast));
                }
            }
        }
    }

    /** A system may report here that an interface has gone, or that an earlier datagram did not arrive. */
    private @Nullable SocketAddress read(DatagramChannel channel) {
        try {
            return channel.receive(buffer.clear());
        } catch (IOException failed) {
            refusals.cannot("receive a datagram", failed);
            return null;
        }
    }

    /** The processes of one machine know each other by loopback, whichever interface brought the datagram. */
    private Address byLoopbackIfHere(Address from) {
        for (Nic nic : nics) {
            if (nic.has(from.ip())) {
                return new Address(Address.LOOPBACK_IP, from.port());
            }
        }
        return from;
    }

    /** A process that keeps to loopback neither hears nor answers other machines, whatever reaches its port. */
    private boolean isReached(int ip) {
        return only.isEmpty()
                || nics.size() > 1
                || (!nics.isEmpty() && !nics.get(0).isLoopback())
                || new Address(ip, 0).isLoopback();
    }

    /** Addresses come from the network too, and one that names a group must not turn a reply into multicast. */
    private boolean takesUnicast(Address to) {
        return isReached(to.ip()) && to.port() != port && !to.host().isMulticast();
    }

    private DatagramChannel bind(int number) throws IOException {
        DatagramChannel channel = DatagramChannel.open(StandardProtocolFamily.INET);
        try {
            channel.setOption(StandardSocketOptions.SO_REUSEADDR, number != 0).bind(Addresses.wildcard(number));
            if (number == port) {
                channel.setOption(StandardSocketOptions.SO_RCVBUF, GroupSockets.BUFFER_BYTES);
            }
            channel.configureBlocking(false).register(selector, SelectionKey.OP_READ);
            return channel;
        } catch (IOException refused) {
            channel.close();
            throw refused;
        }
    }
}
