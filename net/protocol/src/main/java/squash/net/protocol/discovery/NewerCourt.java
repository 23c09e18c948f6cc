package squash.net.protocol.discovery;

import squash.net.wire.message.Address;
import squash.sim.court.Id;

/**
 * A court that needs a newer release than this one.
 *
 * @param foundMs from the first query sent to the first announcement heard
 */
public record NewerCourt(
        Id court, Address address, String name, String rules, int players, int balls, boolean locked, double foundMs) {
    public static final String ADVICE = "update to join";
}
