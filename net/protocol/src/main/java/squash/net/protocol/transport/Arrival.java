package squash.net.protocol.transport;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import squash.net.wire.Envelope;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.Address;
import squash.net.wire.message.Message;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/**
 * A packet, and how it came.
 *
 * @param from null if a role in this process sent it
 * @param repeat whether it has come before, by another way
 * @param origin null unless its signature is true, and it has this process's passphrase or none where this has none
 * @param envelope null for a query, an old capture's packet or a role's of this process
 */
public record Arrival(
        Packet packet,
        @Nullable Address from,
        boolean unicast,
        boolean repeat,
        @Nullable Origin origin,
        @Nullable Envelope envelope) {
    public boolean trusted() {
        return origin != null;
    }

    /** Only of one that is trusted. */
    public Fingerprint signer() {
        return Objects.requireNonNull(origin).signer();
    }

    /** Whether a witness has passed it on. It is then no sign of life, and has nobody as its sender. */
    public boolean isRelayed() {
        return envelope != null && envelope.isRelayed();
    }

    public Header header() {
        return packet.header();
    }

    public Message message() {
        return packet.message();
    }

    public Id sender() {
        return packet.header().sender();
    }

    public Id court() {
        return packet.header().court();
    }

    public CourtTime sentAt() {
        return packet.header().time();
    }

    public boolean isLobby() {
        return packet.message().type().isLobby();
    }
}
