package squash.net.protocol;

import squash.net.wire.message.Address;
import squash.net.wire.message.CourtSummary;
import squash.sim.court.Id;

/**
 * A court of a release that this one cannot play with.
 *
 * @param foundMs from the first query sent to the first announcement heard
 * @param tooNew whether this release is the older of the two
 */
public record OtherVersionCourt(
        Id court, Address address, CourtSummary summary, boolean locked, double foundMs, boolean tooNew) {
    /** Which side must update. */
    public String advice() {
        return tooNew ? "update to join" : "its host must update";
    }

    public String name() {
        return summary.name();
    }
}
