package squash.net.sniffer.streams;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.capture.Membership;
import squash.net.wire.message.Address.Ip;
import squash.sim.court.LruMap;

/** When groups were joined and queriers heard. A snooping switch forgets a join that no query has had repeated. */
public final class JoinLog {
    /** The standard's time is 260 s: two query intervals of 125 s, and 10 s to answer. */
    private static final double EARLIEST_SECONDS = 240;

    private static final double LATEST_SECONDS = 285;
    private static final int MAX_GROUPS = 1024;
    private static final int MAX_EVENTS = 32;
    private static final Ip THIS_MACHINE = Ip.ofV4(0);

    private record Event(Ip by, long micros) {}

    /** General queries are under the unspecified address of their family. */
    private final Map<Ip, Deque<Event>> events = new LruMap<>(MAX_GROUPS);

    private final Map<Ip, Long> ownJoins = new LruMap<>(MAX_GROUPS);
    private long firstMicros = Long.MAX_VALUE;

    public void see(CapturedPacket captured, @Nullable Membership membership) {
        firstMicros = Math.min(firstMicros, captured.micros());
        if (membership == null) {
            return;
        }
        for (Membership.Claim claim : membership.claims()) {
            if (claim.verb() == (claim.group().isUnspecified() ? Membership.Verb.QUERY : Membership.Verb.REPORT)) {
                add(claim.group(), new Event(captured.from().host(), captured.micros()));
            }
        }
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
     * How long after a join this stop came, if that fits such a switch. If no join was seen, the start of the capture
     * or of the stream stands in for it. So does a stream's return, since a new join brings one back.
     */
    OptionalDouble explain(Ip group, long stopMicros, long sinceMicros, boolean hasReturned) {
        boolean queried = latestOfEach(new Ip(group.isV6(), 0, 0), stopMicros).stream()
                .anyMatch(query -> stopMicros - query < EARLIEST_SECONDS * 1e6);
        var joins = new ArrayList<>(latestOfEach(group, stopMicros));
        if (joins.isEmpty()) {
            joins.addAll(List.of(firstMicros, sinceMicros));
        } else if (hasReturned && Collections.max(joins) < sinceMicros) {
            joins.add(sinceMicros);
        }
        return joins.stream()
                .mapToDouble(join -> (stopMicros - join) / 1e6)
                .filter(seconds -> !queried && seconds >= EARLIEST_SECONDS && seconds <= LATEST_SECONDS)
                .findFirst();
    }

    /** Each host's last word about the group until then, since a switch times each of its ports apart. */
    private Collection<Long> latestOfEach(Ip group, long untilMicros) {
        return events.getOrDefault(group, new ArrayDeque<>()).stream()
                .filter(event -> event.micros() <= untilMicros)
                .collect(Collectors.toMap(Event::by, Event::micros, Math::max))
                .values();
    }
}
