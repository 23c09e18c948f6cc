package squash.net.sniffer.streams;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.Membership;
import squash.net.wire.message.Address.Ip;
import squash.sim.court.LruMap;
import squash.sim.court.Text;

/** When groups were joined and queriers heard. A snooping switch forgets a join that no query has had repeated. */
public final class JoinLog {
    /** The standard's time is 260 s: two query intervals of 125 s, and 10 s to answer. */
    private static final double EARLIEST_SECONDS = 240;

    private static final double LATEST_SECONDS = 285;

    /** A querier's usual interval is 125 s. */
    private static final int SURE_SECONDS = 130;

    private static final int MAX_GROUPS = 1024;
    private static final int MAX_EVENTS = 32;
    private static final Ip THIS_MACHINE = Ip.ofV4(0);

    /** Why nothing renewed a join, as far as what was heard can tell. */
    public enum Cause {
        NO_QUERIER("which fits a snooping switch with no querier. Turn the switch's querier on, or its snooping off."),
        QUERIES_UNANSWERED("and the host answered no query, so its firewall drops IGMP or MLD. Let those in."),
        /** A socket hears no query, whether or not there is one. */
        FIREWALL_OR_NO_QUERIER(
                "so nothing renewed it. Either this machine's firewall drops IGMP and MLD queries, or the LAN"
                        + " has no querier."
                        + " If `sudo tcpdump -n igmp or icmp6` shows a query within 125 s, let those through"
                        + " the firewall. If not, turn a querier on.");

        private final String words;

        Cause(String words) {
            this.words = words;
        }
    }

    /** A stop that came when a switch would forget a join. */
    public record Expiry(double secondsAfterJoin, Cause cause) {
        String sentences() {
            return "That is " + Text.fixed(secondsAfterJoin, 0) + " s after the join, " + cause.words;
        }
    }

    private record Event(Ip by, long micros) {}

    /** General queries are under the unspecified address of their family. */
    private final Map<Ip, Deque<Event>> events = new LruMap<>(MAX_GROUPS);

    private final Map<Ip, Long> ownJoins = new LruMap<>(MAX_GROUPS);

    /** By the name of each protocol that was heard. */
    private final Map<String, Optional<Ip>> queriers = new TreeMap<>();

    private long firstMicros = Long.MAX_VALUE;
    private long lastMicros;

    public void see(CapturedPacket captured) {
        firstMicros = Math.min(firstMicros, captured.micros());
        lastMicros = Math.max(lastMicros, captured.micros());
        Membership membership = captured.membership();
        if (membership == null) {
            return;
        }
        String protocol = captured.to().host().isV6() ? "MLD" : "IGMP";
        queriers.putIfAbsent(protocol, Optional.empty());
        if (membership.isGeneralQuery()) {
            queriers.put(protocol, Optional.of(captured.from().host()));
        }
        for (Membership.Claim claim : membership.claims()) {
            if (claim.verb() == (claim.group().isUnspecified() ? Membership.Verb.QUERY : Membership.Verb.REPORT)) {
                add(claim.group(), new Event(captured.from().host(), captured.micros()));
            }
        }
    }

    /** Who the queriers are. Nothing of a protocol that was not heard, as a capture's filter may hide it. */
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

    /** The sniffer's own socket has joined. */
    public void joined(Ip group, long micros) {
        ownJoins.put(group, micros);
        add(group, new Event(THIS_MACHINE, micros));
    }

    /** Never, for a capture: that cannot tell what its machine was listening to. */
    long listeningSince(Ip group) {
        return ownJoins.getOrDefault(group, Long.MAX_VALUE);
    }

    private void add(Ip group, Event event) {
        Deque<Event> log = events.computeIfAbsent(group, first -> new ArrayDeque<>());
        log.addLast(event);
        if (log.size() > MAX_EVENTS) {
            log.removeFirst();
        }
    }

    /**
     * Null unless this stop fits such a switch. If no join was seen, the start of the capture
     * or of the stream stands in for it. So does a stream's return, since a new join brings one back.
     */
    @Nullable
    Expiry explain(Ip group, long stopMicros, long sinceMicros, boolean hasReturned) {
        boolean queried = latestOfEach(new Ip(group.isV6(), 0, 0), stopMicros).stream()
                .anyMatch(query -> stopMicros - query < EARLIEST_SECONDS * 1e6);
        var joins = new ArrayList<>(latestOfEach(group, stopMicros));
        if (joins.isEmpty() && queried) {
            return null;
        } else if (joins.isEmpty()) {
            joins.addAll(List.of(firstMicros, sinceMicros));
        } else if (hasReturned && Collections.max(joins) < sinceMicros) {
            joins.add(sinceMicros);
        }
        Cause cause = queried
                ? Cause.QUERIES_UNANSWERED
                : queriers.isEmpty() ? Cause.FIREWALL_OR_NO_QUERIER : Cause.NO_QUERIER;
        // Where there are queries, one host's answer may stand for all, so only the latest counts.
        return (queried ? Stream.of(Collections.max(joins)) : joins.stream())
                .map(join -> new Expiry((stopMicros - join) / 1e6, cause))
                .filter(expiry ->
                        expiry.secondsAfterJoin() >= EARLIEST_SECONDS && expiry.secondsAfterJoin() <= LATEST_SECONDS)
                .findFirst()
                .orElse(null);
    }

    /** Each host's last word about the group until then, since a switch times each of its ports apart. */
    private Collection<Long> latestOfEach(Ip group, long untilMicros) {
        return events.getOrDefault(group, new ArrayDeque<>()).stream()
                .filter(event -> event.micros() <= untilMicros)
                .collect(Collectors.toMap(Event::by, Event::micros, Math::max))
                .values();
    }
}
