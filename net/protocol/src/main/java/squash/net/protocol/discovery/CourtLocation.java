package squash.net.protocol.discovery;

import org.jspecify.annotations.Nullable;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.Header;
import squash.net.wire.message.Address;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/**
 * Where to find a court, and a first reading of its clock.
 *
 *
 * @param address null if the terrain is in this process
 * @param stamp what the terrain's clock said on a datagram that arrived at the local time {@code heardAt}
 */
public record CourtLocation(
        Id court, int group, Id terrain, @Nullable Address address, CourtTime stamp, double heardAt) {
    public static CourtLocation of(Arrival fromTerrain, int group, double now) {
        Header header = fromTerrain.header();
        return new CourtLocation(header.court(), group, header.sender(), fromTerrain.from(), header.time(), now);
    }
}
