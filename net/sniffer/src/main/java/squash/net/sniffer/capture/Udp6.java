package squash.net.sniffer.capture;

import squash.net.sniffer.ip.Endpoint;
import squash.net.wire.message.Address;

/**
 * A UDP datagram over IPv6. It is here and not in an internal package since {@link Sighting} is sealed.
 *
 * @param ttl its hop limit; 0 if that is not known
 */
@SuppressWarnings("ArrayRecordComponent")
public record Udp6(long micros, String via, Endpoint source, Endpoint destination, byte[] payload, int length, int ttl)
        implements Sighting {
    @Override
    public Address from() {
        return source.v4();
    }

    @Override
    public Address to() {
        return destination.v4();
    }
}
