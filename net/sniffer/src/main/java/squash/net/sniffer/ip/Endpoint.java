package squash.net.sniffer.ip;

import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address;

/** An address of either family, and a UDP port. */
public record Endpoint(IpAddress ip, int port) implements Comparable<Endpoint> {
    private record Written(Endpoint endpoint, String text) {}

    /** A capture has few endpoints, and names two on every line. Any thread may replace an entry. */
    private static final @Nullable Written[] LATELY_WRITTEN = new Written[256];

    public static Endpoint of(Address address) {
        return new Endpoint(IpAddress.ofV4(address.ip()), address.port());
    }

    /** As the game knows addresses. An IPv6 one becomes 0.0.0.0. */
    public Address v4() {
        return new Address(ip.v4(), port);
    }

    @Override
    public int compareTo(Endpoint other) {
        return ip.equals(other.ip) ? Integer.compare(port, other.port) : ip.compareTo(other.ip);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Endpoint that && port == that.port && ip.equals(that.ip);
    }

    @Override
    public int hashCode() {
        return 31 * ip.hashCode() + port;
    }

    @Override
    public String toString() {
        int slot = hashCode() & (LATELY_WRITTEN.length - 1);
        Written written = LATELY_WRITTEN[slot];
        if (written == null || !equals(written.endpoint())) {
            written = new Written(this, ip.isV6() ? "[" + ip + "]:" + port : v4().toString());
            LATELY_WRITTEN[slot] = written;
        }
        return written.text();
    }
}
