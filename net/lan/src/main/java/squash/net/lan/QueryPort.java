package squash.net.lan;

import java.io.IOException;
import java.nio.channels.DatagramChannel;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address;
import squash.sim.court.LruMap;

/** A terrain's port for queries by address, and the peers whose firewall or NAT may let in nothing from another. */
final class QueryPort implements AutoCloseable {
    private static final int MAX_CALLERS = 256;

    /** Gives a new socket, which is being read. */
    interface Binder {
        DatagramChannel bind() throws IOException;
    }

    private final Binder binder;
    private final Transmitter transmitter;
    private final Map<Address, Boolean> callers = new LruMap<>(MAX_CALLERS);
    private @Nullable DatagramChannel channel;

    QueryPort(Binder binder, Transmitter transmitter) {
        this.binder = binder;
        this.transmitter = transmitter;
    }

    void open() throws IOException {
        if (channel == null) {
            channel = binder.bind();
        }
    }

    boolean is(DatagramChannel other) {
        return other.equals(channel);
    }

    /** Takes each unicast, at whichever port it arrived. */
    void note(Address from, DatagramChannel arrivedAt) {
        if (is(arrivedAt) && !from.isLoopback()) {
            callers.put(from, true);
        } else {
            callers.remove(from);
        }
    }

    /** Whether the peer's latest unicast came here. */
    boolean isUsedBy(Address peer) {
        return callers.containsKey(peer);
    }

    void send(Address to, byte[] datagram) {
        if (channel != null) {
            transmitter.send(channel::send, to, datagram, "unicast");
        }
    }

    @Override
    public void close() throws IOException {
        DatagramChannel open = channel;
        channel = null;
        callers.clear();
        if (open != null) {
            open.close();
        }
    }
}
