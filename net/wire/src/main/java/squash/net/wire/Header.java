package squash.net.wire;

import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/**
 * What every datagram says about itself.
 *
 * @param court nobody, in a query
 * @param sequence counts this sender's lobby messages, or else its court messages
 * @param time when it was sent; zero if the sender does not know the court clock yet
 * @param sealed whether it is authenticated with a passphrase
 * @param wantsCopies whether multicast serves the sender so badly that it is asking for unicast copies
 */
public record Header(Id court, Id sender, int sequence, CourtTime time, boolean sealed, boolean wantsCopies) {}
