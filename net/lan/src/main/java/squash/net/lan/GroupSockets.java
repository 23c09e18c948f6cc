package squash.net.lan;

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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address.Ip;

/**
 * Keeps sockets in the wanted groups, as interfaces come and go. One interface that fails does not stop the rest. Java
 * does not tell where a datagram was sent, so each socket has one group, and is bound to the group's own address. Such
 * a socket is never given unicast that was meant for another program, and holds one membership of the 20 that Linux
 * allows.
 *
 * <p>A group is left by closing its socket, never by {@code MembershipKey.drop}, which throws an {@code AssertionError}
 * once the interface has changed. Any thread may call it.
 */
public final class GroupSockets implements Closeable {
    /** Windows cannot bind a group's address, and gives a socket the groups that it has joined and all broadcasts. */
    public static final boolean CAN_BIND_GROUPS = !System.getProperty("os.name").startsWith("Windows");

    /** Enough for half a second of a flood. The system may grant less. */
    static final int BUFFER_BYTES = 4 << 20;

    private record Socket(SocketRole role, DatagramChannel channel) {}

    private final Selector selector;
    private final boolean bindsGroups;
    private final BiConsumer<String, IOException> refusals;
    private Map<List<Object>, Socket> sockets = new HashMap<>();
    private final Map<Subscription, IOException> failures = new HashMap<>();
    private List<Subscription> subscriptions = List.of();

    /**
     * Each socket's key has its {@link SocketRole} attached.
     *
     * @param refusals is told of each failure, with the interface's name
     */
    public GroupSockets(Selector selector, boolean bindsGroups, BiConsumer<String, IOException> refusals) {
        this.selector = selector;
        this.bindsGroups = bindsGroups;
        this.refusals = refusals;
    }

    /** Takes effect at the next {@link #follow}. A source is left out where its group is wanted from all sources. */
    public synchronized void want(List<Subscription> groups) {
        subscriptions = groups.stream()
                .filter(group -> group.source() == null || !groups.contains(Subscription.of(group.group())))
                .toList();
        failures.clear();
    }

    /**
     * Opens and closes sockets to suit these interfaces, with one for each of the other roles. What failed before is
     * tried again. Old sockets close last, so that a group that stays is never left.
     */
    public synchronized void follow(List<Nic> nics, SocketRole... others) {
        var wanted = new ArrayList<>(List.of(others));
        subscriptions.forEach(subscription -> wanted.addAll(SocketRole.ofGroup(subscription, nics)));
        var old = sockets;
        sockets = new HashMap<>();
        for (SocketRole role : wanted) {
            try {
                if (!sockets.containsKey(role.key())) {
                    Socket kept = old.remove(role.key());
                    sockets.put(role.key(), kept == null ? new Socket(role, open(role)) : kept);
                }
            } catch (IOException refused) {
                refusals.accept(role.via(), refused);
                failures.put(role.subscription(), refused);
            }
        }
        for (Socket socket : old.values()) {
            try {
                socket.channel().close();
            } catch (IOException failed) {
                refusals.accept(socket.role().via(), failed);
            }
        }
    }

    /** A refusal, if there is no socket at all. */
    public synchronized @Nullable IOException totalFailure() {
        return sockets.isEmpty() ? failures.values().stream().findFirst().orElse(null) : null;
    }

    private DatagramChannel open(SocketRole role) throws IOException {
        Ip to = role.to().host();
        var channel = DatagramChannel.open(to.isV6() ? StandardProtocolFamily.INET6 : StandardProtocolFamily.INET);
        try {
            Ip bound = bindsGroups && !role.hearsAllBroadcasts() ? to : new Ip(to.isV6(), 0, 0);
            int index = role.nics().isEmpty() ? 0 : role.nics().get(0).device().getIndex();
            channel.setOption(StandardSocketOptions.SO_REUSEADDR, true)
                    .setOption(StandardSocketOptions.SO_RCVBUF, BUFFER_BYTES)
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
                refusals.accept(nic.name(), refused);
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
        sockets.values().forEach(socket -> unheard.remove(socket.role().subscription()));
        return unheard;
    }

    @Override
    public void close() {
        want(List.of());
        follow(List.of());
    }
}
