package squash.net.sniffer.analysis;

import java.util.ArrayList;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.Membership;
import squash.net.wire.message.Address.Ip;

/** Looks through a capture for the IGMP and MLD queriers, without which a snooping switch forgets who joined. */
public final class QuerierWatch {
    /** A querier's usual interval is 125 s. */
    private static final int SURE_SECONDS = 130;

    private long firstMicros = Long.MAX_VALUE;
    private long lastMicros;

    /** By the name of each protocol that was heard. */
    private final Map<String, Optional<Ip>> queriers = new TreeMap<>();

    public void see(CapturedPacket captured) {
        firstMicros = Math.min(firstMicros, captured.micros());
        lastMicros = Math.max(lastMicros, captured.micros());
        Membership membership = captured.membership();
        if (membership != null) {
            String protocol = captured.to().host().isV6() ? "MLD" : "IGMP";
            queriers.putIfAbsent(protocol, Optional.empty());
            if (membership.isGeneralQuery()) {
                queriers.put(protocol, Optional.of(captured.from().host()));
            }
        }
    }

    /** Nothing about a protocol that was not heard at all, since the capture's filter may have left it out. */
    public Optional<String> finding() {
        var sentences = new ArrayList<String>();
        var missing = new ArrayList<String>();
        queriers.forEach((protocol, querier) -> querier.ifPresentOrElse(
                address -> sentences.add("The " + protocol + " querier is " + address + "."),
                () -> missing.add(protocol)));
        long seconds = (lastMicros - firstMicros) / 1_000_000;
        if (!missing.isEmpty()) {
            sentences.add("No " + String.join(" or ", missing) + " querier was heard in " + seconds + " s. "
                    + (seconds < SURE_SECONDS
                            ? "One asks every 125 s, so capture for longer to be sure."
                            : "Without one, a snooping switch stops forwarding a group about 260 s after the join."));
        }
        return sentences.stream().reduce((first, second) -> first + " " + second);
    }
}
