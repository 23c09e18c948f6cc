package squash.net.capture;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.net.wire.Address;

/** Looks through a capture for the IGMP querier, without which a snooping switch forgets who joined. */
public final class QuerierWatch {
    /** A querier's usual interval is 125 s. */
    private static final int SURE_SECONDS = 130;

    private long firstMicros = Long.MAX_VALUE;
    private long lastMicros;
    private boolean anyIgmp;
    private @Nullable Address querier;

    public void see(Sighting sighting) {
        firstMicros = Math.min(firstMicros, sighting.micros());
        lastMicros = Math.max(lastMicros, sighting.micros());
        if (sighting instanceof Igmp igmp) {
            anyIgmp = true;
            if (igmp.statements().contains(new Igmp.Statement(Igmp.Verb.QUERY, 0))) {
                querier = igmp.from();
            }
        }
    }

    /** Nothing where there is no IGMP at all, since the capture's filter may have left it out. */
    public Optional<String> finding() {
        if (!anyIgmp) {
            return Optional.empty();
        }
        if (querier != null) {
            return Optional.of("The IGMP querier is " + querier.host() + ".");
        }
        long seconds = (lastMicros - firstMicros) / 1_000_000;
        return Optional.of("No IGMP querier was heard in " + seconds + " s. "
                + (seconds < SURE_SECONDS
                        ? "One asks every 125 s, so capture for longer to be sure."
                        : "Without one, a snooping switch stops forwarding a group about 260 s after the join."));
    }
}
