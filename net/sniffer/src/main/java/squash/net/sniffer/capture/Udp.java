package squash.net.sniffer.capture;

import squash.net.wire.message.Address;

/**
 * A UDP datagram.
 *
 * @param ttl 0 if it is not known, as on a socket
 */
@SuppressWarnings("ArrayRecordComponent")
public record Udp(long micros, String via, Address from, Address to, byte[] payload, int length, int ttl)
        implements CapturedPacket {

    /** As a socket gives it. */
    public static Udp whole(long micros, String via, Address from, Address to, byte[] payload) {
        return new Udp(micros, via, from, to, payload, payload.length, 0);
    }

    public boolean isWhole() {
        return payload.length == length;
    }

    public boolean isMulticast() {
        return to.host().isMulticast();
    }
}
