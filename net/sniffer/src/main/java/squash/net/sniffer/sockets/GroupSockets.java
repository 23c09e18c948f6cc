package squash.net.sniffer.sockets;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import squash.net.lan.Addresses;
import squash.net.lan.Nic;
import squash.net.sniffer.ip.Subscription;
import squash.net.wire.message.Address;
import squash.net.wire.message.Address.Ip;

/**
 * Keeps sockets open for what is wanted, as interfaces come and go. Java does not tell where a datagram was sent, so
 * each socket has one group, and is bound to the group's own address. Such a socket is never given unicast that was
 * meant for another program, and holds one membership of the 20 that Linux allows. Any thread may call it.
 */
public final class GroupSockets implements Closeable {
    public static final int NO_BROADCASTS = 0;

    private static final int SOCKET_BUFFER_BYTES = 4 << 20;

    private final Selector selector;
    private final boolean bindsGroups;
    private final Map<SocketRole, DatagramChannel> sockets = new HashMap<>();
    private final Map<String, String> refusals = new ConcurrentHashMap<>();
    private final Map<Subscription, IOException> failures = new HashMap<>();
    private List<Subscription> subscriptions = List.of();
    private volatile int broadcastPort = NO_BROADCASTS;

    /**
     * Each socket's key has its {@link SocketRole} attached.
     *
     * @param bindsGroups false on Windows, which cannot bind a group's address, and gives a socket the groups that it
     *     has joined and all broadcasts
     */
    public GroupSockets(Selector selector, boolean bindsGroups) {
        this.selector = selector;
        this.bindsGroups = bindsGroups;
    }

    /** Takes effect at the next {@link #follow}. A source is left out where its group is wanted from all sources. */
    public synchronized void want(List<Subscription> groups, int broadcastPort) {
        subscriptions = groups.stream()
                .filter(group -> group.source() == null || !groups.contains(new Subscription(null, group.group())))
                .toList();
        this.broadcastPort = broadcastPort;
        failures.clear();
    }

    public int broadcastPort() {
        return broadcastPort;
    }

    /** Opens and closes sockets to suit these interfaces. Returns the last refusal, if that has left no socket. */
    public synchronized @Nullable IOException follow(List<Nic> nics) throws IOException {
        Set<SocketRole> wanted = roles(nics);
        for (var socket : sockets.entrySet()) {
            if (!wanted.contains(socket.getKey())) {
                socket.getValue().close();
            }
        }
        sockets.keySet().retainAll(wanted);
        wanted.removeAll(sockets.keySet());
        IOException refusal = null;
        for (SocketRole role : wanted) {
            try {
                sockets.put(role, open(role));
            } catch (IOException refused) {
                noteRefusal(role.via(), refused);
                failures.put(role.subscription(), refused);
                refusal = refused;
            }
        }
        selector.wakeup();
        return sockets.isEmpty() ? refusal : null;
    }

    private Set<SocketRole> roles(List<Nic> nics) {
        var roles = new LinkedHashSet<SocketRole>();
        for (Subscription subscription : subscriptions) {
            if (!bindsGroups && !subscription.group().host().isV6()) {
                roles.add(SocketRole.ofAllBroadcasts(subscription.group().port()));
            }
            roles.addAll(SocketRole.ofGroup(subscription, nics));
        }
        if (broadcastPort == NO_BROADCASTS) {
            return roles;
        }
        if (!bindsGroups || nics.isEmpty()) {
            roles.add(SocketRole.ofAllBroadcasts(broadcastPort));
        }
        var subnets = new HashSet<Integer>();
        for (Nic nic : nics) {
            if (bindsGroups && nic.broadcast() != 0 && subnets.add(nic.broadcast())) {
                roles.add(SocketRole.ofAddress(new Address(nic.broadcast(), broadcastPort), nic.name()));
            }
        }
        return roles;
    }

    private DatagramChannel open(SocketRole role) throws IOException {
        Ip to = role.to().host();
        var channel = DatagramChannel.open(to.isV6() ? StandardProtocolFamily.INET6 : StandardProtocolFamily.INET);
        try {
            Ip bound = bindsGroups && !role.hearsAllBroadcasts() ? to : new Ip(to.isV6(), 0, 0);
            int index = role.indexes().isEmpty() ? 0 : role.indexes().get(0);
            channel.setOption(StandardSocketOptions.SO_REUSEADDR, true)
                    .setOption(StandardSocketOptions.SO_RCVBUF, SOCKET_BUFFER_BYTES)
                    .bind(new InetSocketAddress(
                            Addresses.inet(bound, index), role.to().port()));
            joinWherePossible(channel, role);
            channel.configureBlocking(false).register(selector, SelectionKey.OP_READ, role);
            return channel;
        } catch (IOException refused) {
            channel.close();
            throw refused;
        }
    }

    /** It fails only if every interface does. */
    private void joinWherePossible(DatagramChannel channel, SocketRole role) throws IOException {
        int refusalsLeft = role.nics().size();
        for (Nic nic : role.nics()) {
            try {
                join(channel, role.subscription(), nic.device());
            } catch (IOException refused) {
                if (--refusalsLeft == 0) {
                    throw refused;
                }
                noteRefusal(nic.name(), refused);
            }
        }
    }

    private static void join(DatagramChannel channel, Subscription subscription, NetworkInterface device)
            throws IOException {
        InetAddress group = Addresses.inet(subscription.group().host(), device.getIndex());
        Ip source = subscription.source();
        try {
            if (source == null) {
                channel.join(group, device);
            } else {
                channel.join(group, device, Addresses.inet(source, device.getIndex()));
            }
        } catch (UnsupportedOperationException unsupported) {
            throw new IOException("Java has no source-specific multicast on this system", unsupported);
        }
    }

    public void noteRefusal(String via, IOException refused) {
        refusals.put(via, String.valueOf(refused.getMessage()));
    }

    /** The system's words, by the name of each interface on which a socket has failed. */
    public Map<String, String> refusals() {
        return new TreeMap<>(refusals);
    }

    /** What is wanted and has no socket at all, each with the reason. */
    public synchronized Map<Subscription, String> unheard() {
        var unheard = new LinkedHashMap<Subscription, String>();
        for (Subscription wanted : subscriptions) {
            IOException failure = failures.get(wanted);
            String family = wanted.group().host().isV6() ? "IPv6" : "IPv4";
            unheard.put(
                    wanted,
                    failure == null ? "no interface is up with " + family : String.valueOf(failure.getMessage()));
        }
        sockets.keySet().forEach(role -> unheard.remove(role.subscription()));
        return unheard;
    }

    @Override
    public synchronized void close() throws IOException {
        want(List.of(), NO_BROADCASTS);
        for (DatagramChannel socket : sockets.values()) {
            socket.close();
        }
        sockets.clear();
    }
}
