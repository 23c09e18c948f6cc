package squash.net.capture;

import squash.net.wire.Address;

/** One IPv4 packet that was seen on a socket or in a capture. */
public sealed interface Sighting permits Udp, Igmp {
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
}
