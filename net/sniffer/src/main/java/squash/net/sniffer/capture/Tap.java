package squash.net.sniffer.capture;

import java.io.IOException;
import java.net.BindException;
import java.nio.channels.DatagramChannel;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.net.lan.Nic;
import squash.net.sniffer.ip.Subscription;
import squash.net.sniffer.sockets.GroupSockets;
import squash.net.wire.message.Address;

/** Listens to IPv4 groups on one port, on every interface. It never takes unicast meant for another program. */
public final class Tap implements Traffic {
    private final Receiver receiver;

    private Tap(Receiver receiver) {
        this.receiver = receiver;
    }

    /** Throws a {@link BindException} if the port is not to be shared. An interface that fails is a caveat. */
    public static Tap open(List<Integer> groups, int port, boolean broadcasts, Supplier<List<Nic>> nics)
            throws IOException {
        return open(groups, port, broadcasts, nics, Receiver.BINDS_GROUPS);
    }

    static Tap open(List<Integer> groups, int port, boolean broadcasts, Supplier<List<Nic>> nics, boolean bindsGroups)
            throws IOException {
        List<Subscription> wanted = groups.stream()
                .map(group -> Subscription.of(new Address(group, port)))
                .toList();
        return new Tap(Receiver.open(wanted, broadcasts ? port : GroupSockets.NO_BROADCASTS, nics, bindsGroups));
    }

    /** Also delivers what arrives on this bound socket of the caller's, as sent to its wildcard address. */
    public void include(DatagramChannel channel) throws IOException {
        receiver.include(channel);
    }

    /** The clock that stamps the sightings: the time of day at the start, and monotonic from then on. */
    public long nowMicros() {
        return receiver.nowMicros();
    }

    /** After {@link #close}, it gives what had already arrived, and then null. */
    @Override
    public @Nullable Udp next() throws IOException {
        return next(Long.MAX_VALUE);
    }

    /** Null if nothing comes in this time. */
    public @Nullable Udp next(long timeoutNanos) throws IOException {
        return (Udp) receiver.next(timeoutNanos);
    }

    /** The names of those that it listens on. */
    public List<String> interfaces() {
        return receiver.interfaces();
    }

    /** The system's words, by the name of each interface on which a socket has failed. */
    public Map<String, String> refusals() {
        return receiver.refusals();
    }

    @Override
    public List<String> caveats() {
        return receiver.caveats();
    }

    @Override
    public void close() {
        receiver.close();
    }
}
