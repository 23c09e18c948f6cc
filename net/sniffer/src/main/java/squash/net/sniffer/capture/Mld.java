package squash.net.sniffer.capture;

import squash.net.sniffer.ip.Endpoint;
import squash.net.sniffer.ip.Membership;
import squash.net.wire.message.Address;

/** A group membership message of IPv6, of version 1 or 2. The addresses have no port. */
@SuppressWarnings("ArrayRecordComponent")
public record Mld(long micros, String via, Endpoint source, Endpoint destination, byte[] payload) implements Sighting {
    @Override
    public Address from() {
        return source.v4();
    }

    @Override
    public Address to() {
        return destination.v4();
    }

    @Override
    public Membership membership() {
        return Membership.ofMld(payload);
    }
}
