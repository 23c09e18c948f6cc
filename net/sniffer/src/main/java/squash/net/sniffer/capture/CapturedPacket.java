package squash.net.sniffer.capture;

import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address;

/** One packet that was seen on a socket or in a capture.  */
public sealed interface CapturedPacket permits Udp, MembershipMessage {
    /** When, since 1970. */
    long micros();

    /** The name of the interface that it arrived on, or empty if that is not known. */
    String via();

    Address from();

    Address to();

    byte[] payload();

    /** Of the payload as it was sent, of which a capture may have kept only a part. */
    default int length() {
        return payload().length;
    }

    /** 0 if it is not known. */
    default int ttl() {
        return 0;
    }

    /** What IGMP or MLD says; null for a datagram. */
    default @Nullable Membership membership() {
        return null;
    }
}
