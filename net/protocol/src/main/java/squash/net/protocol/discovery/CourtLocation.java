package squash.net.protocol.discovery;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.Origin;
import squash.net.wire.Header;
import squash.net.wire.message.Address;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/**
 * Where to find a court, and a first reading of its clock.
 *
 * @param origin of the terrain's datagrams
 * @param address null if the terrain is in this process
 * @param stamp what the terrain's clock said on a datagram that arrived at the local time {@code heardAt}
 */
public record CourtLocation(
        Id court,
        int group,
        Id terrain,
        Origin origin,
        @Nullable Address address,
        CourtTime stamp,
        double heardAt) {
    public static CourtLocation of(Arrival fromTerrain, int group, double now) {
        Header header = fromTerrain.header();
        return new CourtLocation(
                header.court(),
                group,
                header.sender(),
                Objects.requireNonNull(fromTerrain.origin()),
                fromTerrain.from(),
                header.time(),
                now);
    }
}
