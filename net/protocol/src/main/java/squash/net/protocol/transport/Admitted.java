package squash.net.protocol.transport;

import squash.net.wire.Decoded;
import squash.net.wire.message.Address;

/** What a datagram that got past the {@link PacketGate} holds. */
public sealed interface Admitted permits Arrival, Admitted.OtherVersion {
    /** A court that this release can list, and cannot join. */
    record OtherVersion(Decoded.Announced court, int version, Address from) implements Admitted {}
}
