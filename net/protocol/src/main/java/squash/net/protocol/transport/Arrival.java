package squash.net.protocol.transport;

import org.jspecify.annotations.Nullable;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.message.Address;
import squash.net.wire.message.Message;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/**
 * A packet, and how it came.
 *
 * @param from null if a role in this process sent it
 * @param trusted whether it has this process's seal, or none where this process has none
 * @param repeat whether it has come before, by another way
 */
public record Arrival(Packet packet, @Nullable Address from, boolean unicast, boolean trusted, boolean repeat)
        implements Admitted {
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
