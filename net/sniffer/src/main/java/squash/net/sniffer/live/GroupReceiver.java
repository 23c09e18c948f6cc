package squash.net.sniffer.live;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.net.lan.Addresses;
import squash.net.lan.GroupSockets;
import squash.net.lan.InterfaceWatch;
import squash.net.lan.Nic;
import squash.net.lan.SocketRole;
import squash.net.lan.Subscription;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.LocalDrops;
import squash.net.sniffer.capture.PacketSource;
import squash.net.sniffer.capture.Udp;
import squash.net.wire.message.Address;

/** Listens to groups of either family, which may change as it runs. A thread of its own empties the sockets. */
public final class GroupReceiver implements PacketSource {
    public static final int NO_BROADCASTS = 0;

    /** Datagrams taken from one socket before the others get their turn. */
    private static final int TURN = 64;

    /** Enough turns to empty a full socket at the end, and few enough to end under a flood. */
    private static final int LAST_TURNS = 256;

    private final boolean bindsGroups;
    private final InterfaceWatch nics;
    private final Selector selector = Selector.open();
    private final GroupSockets sockets;
    private final BroadcastFilter broadcasts;
    private final ReceiveQueue inbox = new ReceiveQueue();
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 16);
    private final long startMicros = ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now());
    private final long startNanos = System.nanoTime();
    private final Map<Address, Long> overflowed = new ConcurrentHashMap<>();
    private final Map<String, String> refusals = new ConcurrentHashMap<>();
    private List<Subscription> groups = List.of();
    private volatile int broadcastPort;
    private volatile boolean closing;
    private volatile boolean listed;
    private volatile @Nullable IOException failure;

    private GroupReceiver(Supplier<List<Nic>> lister, boolean bindsGroups) throws IOException {
        this.bindsGroups = bindsGroups;
        nics = new InterfaceWatch(lister);
        sockets = new GroupSockets(selector, bindsGroups, this::noteRefusal);
        broadcasts = new BroadcastFilter(nics::latest);
    }

    /**
     * Throws a {@link BindException} if no port is to be shared. An interface that fails is a caveat.
     *
     * @param broadcastPort on which to hear broadcasts too, or {@link #NO_BROADCASTS}
     */
    public static GroupReceiver open(List<Subscription> groups, int broadcastPort, Supplier<List<Nic>> nics)
            throws IOException {
        return open(groups, broadcastPort, nics, GroupSockets.CAN_BIND_GROUPS);
    }

    static GroupReceiver open(
            List<Subscription> groups, int broadcastPort, Supplier<List<Nic>> nics, boolean bindsGroups)
            throws IOException {
        var receiver = new GroupReceiver(nics, bindsGroups);
        receiver.listenTo(groups, broadcastPort);
        if (receiver.sockets.totalFailure() instanceof BindException refusal) {
            receiver.selector.close();
            throw refusal;
        }
        receiver.nics.start(() -> {
            receiver.listed = true;
            receiver.selector.wakeup();
        });
        var thread = new Thread(receiver::listen, "receiver");
        thread.setDaemon(true);
        thread.start();
        return receiver;
    }

    /** Joins and leaves groups, so that it listens to these. */
    synchronized void listenTo(List<Subscription> groups, int broadcastPort) throws IOException {
        if (closing) {
            throw new IOException("the sniffer has stopped listening");
        }
        this.groups = groups;
        this.broadcastPort = broadcastPort;
        sockets.want(groups);
        followInterfaces();
        selector.wakeup();
    }

    private synchronized void followInterfaces() {
        List<Nic> latest = nics.latest();
        var roles = new ArrayList<SocketRole>();
        groups.stream()
                .map(Subscription::group)
                .filter(group -> !bindsGroups && !group.host().isV6())
                .forEach(group -> roles.add(SocketRole.ofAllBroadcasts(group.port())));
        if (broadcastPort != NO_BROADCASTS && (!bindsGroups || latest.isEmpty())) {
            roles.add(SocketRole.ofAllBroadcasts(broadcastPort));
        } else if (broadcastPort != NO_BROADCASTS) {
            var subnets = new HashSet<>(Set.of(0));
            for (Nic nic : latest) {
                nic.subnets().stream()
                        .map(Nic.Subnet::broadcast)
                        .filter(subnets::add)
                        .forEach(broadcast ->
                                roles.add(SocketRole.ofAddress(new Address(broadcast, broadcastPort), nic.name())));
            }
        }
        sockets.follow(latest, roles.toArray(SocketRole[]::new));
    }

    private void noteRefusal(String via, IOException refused) {
        refusals.put(via, String.valueOf(refused.getMessage()));
    }

    /** What it should listen to and cannot, on any interface, each with the reason. */
    public Map<Subscription, String> unheard() {
        return sockets.unheard();
    }

    /** Also delivers what arrives on this bound socket of the caller's, as sent to its wildcard address. */
    public void include(DatagramChannel channel) throws IOException {
        var local = (InetSocketAddress) channel.getLocalAddress();
        channel.configureBlocking(false)
                .register(selector, SelectionKey.OP_READ, SocketRole.ofAddress(new Address(0, local.getPort()), ""));
        selector.wakeup();
    }

    /** The time of day at the start, and monotonic from then on. */
    @Override
    public long nowMicros() {
        return startMicros + (System.nanoTime() - startNanos) / 1000;
    }

    private void listen() {
        try (selector;
                nics;
                sockets) {
            while (!closing) {
                selector.select(
                        this::receive, broadcasts.holdsAnyFrom(Long.MAX_VALUE) ? BroadcastFilter.HELD_MILLIS : 0);
                release(nowMicros() - BroadcastFilter.HELD_MILLIS * 1000);
                if (listed) {
                    listed = false;
                    followInterfaces();
                }
            }
            int turns = 0;
            while (turns < LAST_TURNS && selector.selectNow(this::receive) > 0) {
                turns++;
            }
            release(Long.MAX_VALUE);
            countOverflows();
        } catch (IOException broken) {
            failure = broken;
        } finally {
            inbox.close();
        }
    }

    private void receive(SelectionKey key) {
        var role = (SocketRole) key.attachment();
        var channel = (DatagramChannel) key.channel();
        try {
            for (int taken = 0;
                    taken < TURN && channel.receive(buffer.clear()) instanceof InetSocketAddress sender;
                    taken++) {
                byte[] payload = new byte[buffer.flip().remaining()];
                buffer.get(payload);
                var from = Addresses.of(sender);
                // An IPv6 socket on the wildcard address is given IPv4's broadcasts too.
                if (from.host().isV6() == role.to().host().isV6()) {
                    take(role, Udp.whole(nowMicros(), role.via(), from, role.to(), payload));
                }
            }
        } catch (IOException broken) {
            if (channel.isOpen()) {
                noteRefusal(role.via(), broken);
            }
        }
    }

    private void take(SocketRole role, Udp udp) {
        if (!bindsGroups && !udp.to().host().isV6()) {
            broadcasts.take(role, udp, broadcastPort);
        } else {
            inbox.put(udp);
        }
    }

    private void release(long untilMicros) throws IOException {
        if (broadcasts.holdsAnyFrom(untilMicros)) {
            // This thread may have been kept from reading the broadcast for all that time.
            selector.selectNow(this::receive);
            broadcasts.release(untilMicros, inbox::put);
        }
    }

    /** After {@link #close}, it gives what had already arrived, and then null. */
    @Override
    public @Nullable CapturedPacket next() throws IOException {
        return next(Long.MAX_VALUE);
    }

    /** Null if nothing comes in this time. */
    public @Nullable CapturedPacket next(long timeoutNanos) throws IOException {
        try {
            CapturedPacket captured = inbox.take(timeoutNanos);
            if (captured == null && failure != null) {
                throw failure;
            }
            return captured;
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    /** The names of those that it listens on. */
    public List<String> interfaces() {
        List<Nic> latest = nics.latest();
        return latest.isEmpty()
                ? List.of("loopback")
                : latest.stream().map(Nic::name).toList();
    }

    /** The system's words, by the name of each interface on which a socket has failed. */
    public Map<String, String> refusals() {
        return new TreeMap<>(refusals);
    }

    /** By the kernel, or for want of room in the queue. */
    @Override
    public LocalDrops drops() {
        countOverflows();
        var dropped = new HashMap<>(overflowed);
        inbox.dropped().forEach((group, count) -> dropped.merge(group, count, Long::sum));
        return new LocalDrops(dropped, 0);
    }

    /** The kernel forgets a socket's count when that is closed. */
    private void countOverflows() {
        SocketDrops.ofThisProcess().forEach((group, count) -> overflowed.merge(group, count, Math::max));
    }

    @Override
    public List<String> caveats() {
        var caveats = new ArrayList<String>();
        nics.failure().ifPresent(why -> caveats.add("The sniffer " + why + "."));
        refusals()
                .forEach((name, why) ->
                        caveats.add("Could not listen" + (name.isEmpty() ? "" : " on " + name) + " (" + why + ")."));
        countOverflows();
        if (!overflowed.isEmpty()) {
            caveats.add(total(overflowed) + " packets were dropped here, by the kernel and not by the network, from a"
                    + " full socket buffer. `sysctl net.core.rmem_max=4194304` allows the largest that it asks for.");
        }
        long unread = total(inbox.dropped());
        if (unread > 0) {
            caveats.add(unread + " packets were dropped here, because the output was not read fast enough.");
        }
        return caveats;
    }

    private static long total(Map<Address, Long> counts) {
        return counts.values().stream().mapToLong(Long::longValue).sum();
    }

    @Override
    public void close() {
        closing = true;
        selector.wakeup();
    }
}
