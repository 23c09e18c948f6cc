package squash.net.lan;

import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address;
import squash.net.wire.message.Address.Ip;

/**
 * A group on a port, from one source or from all.
 *
 * @param group with {@link #ANY_PORT} only where a capture is read, since a socket has one port
 */
public record Subscription(@Nullable Ip source, Address group) {
    public static final int ANY_PORT = 0;

    public static Subscription of(Address group) {
        return new Subscription(null, group);
    }

    public boolean covers(Ip from, Address to) {
        return group.host().equals(to.host())
                && (group.port() == ANY_PORT || group.port() == to.port())
                && (source == null || source.equals(from));
    }

    @Override
    public String toString() {
        return (source == null ? "" : source + "@") + (group.port() == ANY_PORT ? group.host() : group);
    }
}
