package squash.net.sniffer.ip;

import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address;

/**
 * A group on a port, from one source or from all.
 *
 * @param group with {@link #ANY_PORT} only where a capture is read, since a socket has one port
 */
public record Subscription(@Nullable IpAddress source, Endpoint group) {
    public static final int ANY_PORT = 0;

    public static Subscription of(Address group) {
        return new Subscription(null, Endpoint.of(group));
    }

    public boolean covers(IpAddress from, Endpoint to) {
        return group.ip().equals(to.ip())
                && (group.port() == ANY_PORT || group.port() == to.port())
                && (source == null || source.equals(from));
    }

    @Override
    public String toString() {
        return (source == null ? "" : source + "@") + (group.port() == ANY_PORT ? group.ip() : group);
    }
}
