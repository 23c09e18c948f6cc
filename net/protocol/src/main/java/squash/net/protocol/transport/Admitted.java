package squash.net.protocol.transport;

import squash.net.wire.NewerAnnounce;
import squash.net.wire.message.Address;

/** What a datagram that got past the {@link PacketGate} holds. */
public sealed interface Admitted permits Arrival, Admitted.TooNew {
    /** A court that this release can list, and cannot join. */
    record TooNew(NewerAnnounce announce, Address from) implements Admitted {}
}
