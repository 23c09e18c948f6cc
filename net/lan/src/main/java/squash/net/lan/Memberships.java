package squash.net.lan;

import java.io.IOException;
import java.nio.channels.DatagramChannel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import squash.net.wire.message.Address.Ip;

/**
 * Keeps a socket on each interface in the wanted groups. One interface that fails does not stop the rest.
 *
 * <p>A socket hears only what it has joined itself, and Linux allows it 20 memberships. A group is left by closing the
 * socket, never by {@code MembershipKey.drop}, which throws an {@code AssertionError} once the interface has changed.
 */
final class Memberships implements AutoCloseable {
    /** Gives a new socket on the shared port, which is being read. */
    interface Binder {
        DatagramChannel bind() throws IOException;
    }

    private record Socket(Nic nic, DatagramChannel channel, Set<Integer> joined) {}

    private final Binder binder;
    private final Complaints complaints;
    private List<Socket> sockets = List.of();

    Memberships(Binder binder, Complaints complaints) {
        this.binder = binder;
        this.complaints = complaints;
    }

    /** What failed before is tried again. Old sockets close last, so that a group that stays is never left. */
    void keep(Set<Integer> groups, List<Nic> nics) {
        var old = new ArrayList<>(sockets);
        var kept = new ArrayList<Socket>();
        for (Nic nic : groups.isEmpty() ? List.<Nic>of() : nics) {
            try {
                Socket socket = socketFor(nic, groups, old);
                kept.add(socket);
                for (int group : groups) {
                    if (!socket.joined.contains(group)) {
                        socket.channel.join(Addresses.inet(Ip.ofV4(group), 0), nic.device());
                        socket.joined.add(group);
                    }
                }
            } catch (IOException refused) {
                complaints.cannot("hear multicast on " + nic.name(), refused);
            }
        }
        sockets = kept;
        old.forEach(this::close);
    }

    @Override
    public void close() {
        keep(Set.of(), List.of());
    }

    /** Takes one out of the old sockets, if one will do. */
    private Socket socketFor(Nic nic, Set<Integer> groups, List<Socket> old) throws IOException {
        for (int index = 0; index < old.size(); index++) {
            Socket socket = old.get(index);
            if (socket.nic.isSameAs(nic) && groups.containsAll(socket.joined)) {
                return old.remove(index);
            }
        }
        return new Socket(nic, binder.bind(), new HashSet<>());
    }

    private void close(Socket socket) {
        try {
            socket.channel.close();
        } catch (IOException failed) {
            complaints.cannot("close the socket on " + socket.nic.name(), failed);
        }
    }
}
