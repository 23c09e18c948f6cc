package squash.net.protocol;

import squash.net.wire.message.Address;
import squash.net.wire.message.Announce;
import squash.sim.court.Id;

/**
 * A court, as its latest announcement describes it.
 *
 * @param address where its terrain takes unicast
 * @param foundMs from the first query sent to the first announcement heard
 * @param roundTripMs of the latest query that it answered; 0 until it has answered one
 */
public record CourtListing(
        Id court, Address address, Announce announce, boolean locked, double foundMs, double roundTripMs) {}
