package squash.net.sniffer.capture;

import java.util.List;
import squash.net.sniffer.ip.Membership;
import squash.net.wire.message.Address;

/** A group membership message, of version 1, 2 or 3. The addresses have no port. */
@SuppressWarnings("ArrayRecordComponent")
public record Igmp(long micros, String via, Address from, Address to, byte[] payload) implements Sighting {
    /** What is said about a group. */
    public enum Verb {
        QUERY,
        REPORT,
        LEAVE
    }

    /** A query about group 0 is a general one, about every group. */
    public record Statement(Verb verb, int group) {}

    public int version() {
        return membership().version();
    }

    /** Empty for the routing protocols that share IGMP's number. */
    public List<Statement> statements() {
        return membership().claims().stream()
                .map(claim -> new Statement(
                        Verb.valueOf(claim.verb().name()), claim.group().v4()))
                .toList();
    }

    @Override
    public Membership membership() {
        return Membership.ofIgmp(payload);
    }
}
