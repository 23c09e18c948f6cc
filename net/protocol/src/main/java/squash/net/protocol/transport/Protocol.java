package squash.net.protocol.transport;

import java.util.function.ToIntFunction;
import squash.net.protocol.Plan;
import squash.net.wire.Versions;
import squash.sim.rules.Extras;
import squash.sim.rules.Setup;

/**
 * What a release can do on the wire.
 *
 * @param speaks the newest version that it knows
 * @param neededFor the oldest version that plays such a court rightly. Older releases list it, and cannot join.
 */
public record Protocol(int speaks, ToIntFunction<Plan.Host> neededFor) {
    public static final Protocol THIS_RELEASE = new Protocol(
            Versions.NEWEST,
            host -> host.setup().extras().equals(Extras.NONE) && host.setup().rules() != Setup.RuleSet.DOUBLES
                    ? Versions.FIRST
                    : Versions.SECOND);
}
