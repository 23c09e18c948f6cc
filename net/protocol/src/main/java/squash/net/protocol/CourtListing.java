package squash.net.protocol;

import java.util.List;
import java.util.Optional;
import squash.net.wire.message.Address;
import squash.net.wire.message.Announce;
import squash.sim.court.Id;
import squash.sim.rules.Setup;

/**
 * A court, as its latest announcement describes it.
 *
 * @param address where its terrain takes unicast
 * @param announce none of a private court whose passphrase is not known
 * @param foundMs from the first query sent to the first announcement heard
 * @param roundTripMs of the latest query that it answered; 0 until it has answered one
 */
public record CourtListing(
        Id court,
        Address address,
        Announce.Cover cover,
        Optional<Announce> announce,
        boolean locked,
        double foundMs,
        double roundTripMs) {
    public String name() {
        return cover.name();
    }

    public Setup setup() {
        return cover.setup();
    }

    public CourtListing with(Announce whole) {
        return new CourtListing(court, address, cover, Optional.of(whole), locked, foundMs, roundTripMs);
    }

    /** Those who can be named. */
    public List<Announce.Player> players() {
        return announce.map(Announce::players).orElse(List.of());
    }
}
