package squash.net.sniffer.mpegts;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The continuity counters of all of a transport stream's PIDs, and what they say together. */
final class TsCounters {
    /** A multiplex has a few dozen. */
    private static final int MAX_PIDS = 256;

    /** A damaged packet excuses a jump for so many datagrams, by when even a table's PID has come again. */
    private static final int EXCUSE_DATAGRAMS = 256;

    /**
     * A late datagram breaks off the packets at its own end, and at the ends of those before its place and before it.
     */
    private static final int BROKEN_BY_A_LATE_DATAGRAM = 3;

    private final Map<Integer, Continuity> pids = new HashMap<>();
    private long datagram;
    private long received;
    private long damaged;
    private long broken;
    private int excused;
    private long excusedUntil;
    private long copies;
    private long reordered;
    private long correctedUpTo;
    private boolean hasUncounted;

    /** Whether each PID's first packet among these is in its place. */
    boolean expect(List<TsPacket> packets) {
        var seen = new HashSet<Integer>();
        return packets.stream()
                .filter(packet -> packet.isCounted() && seen.add(packet.pid()))
                .allMatch(packet -> {
                    Continuity continuity = pids.get(packet.pid());
                    return continuity == null || continuity.expects(packet);
                });
    }

    /** Takes a datagram's packets. */
    void take(List<TsPacket> packets, Continuity.Novelty novelty) {
        excused = ++datagram > excusedUntil ? 0 : excused;
        for (TsPacket packet : packets) {
            received += packet.isBroken() ? 0 : 1;
            broken += packet.isBroken() && packet.isCounted() ? 1 : 0;
            Continuity continuity = pids.get(packet.pid());
            if (packet.isDamaged()) {
                takeDamaged(packet, continuity);
            } else if (packet.isCounted() && (continuity != null || pids.size() < MAX_PIDS)) {
                continuity =
                        continuity == null ? pids.computeIfAbsent(packet.pid(), pid -> new Continuity()) : continuity;
                excused -= continuity.take(packet, packet.isBroken() ? datagram - 1 : datagram, novelty, excused, this);
            } else {
                hasUncounted = true;
            }
        }
    }

    /** Its header may be wrong too, so it is believed only if it fits. */
    private void takeDamaged(TsPacket packet, @Nullable Continuity continuity) {
        damaged++;
        if (continuity != null && packet.hasPayload() && continuity.expects(packet)) {
            continuity.take(packet, datagram, Continuity.Novelty.NEW, 0, this);
        } else {
            excused++;
            excusedUntil = datagram + EXCUSE_DATAGRAMS;
            hasUncounted = true;
        }
    }

    /** These datagrams, by index, turn out to have been out of place. One such shows in each of its PIDs. */
    void correct(long firstDatagram, long lastDatagram, boolean wereCopies) {
        long datagrams = Math.max(0, lastDatagram - Math.max(firstDatagram - 1, correctedUpTo));
        correctedUpTo = Math.max(correctedUpTo, lastDatagram);
        if (wereCopies) {
            copies += datagrams;
        } else if (datagrams > 0) {
            reordered += datagrams;
            broken = Math.max(0, broken - BROKEN_BY_A_LATE_DATAGRAM);
        }
    }

    /** The index of the latest datagram. */
    long datagram() {
        return datagram;
    }

    /** No jump since that datagram is a loss, nor is the next of a PID that has not come since. */
    void restartedAfter(long earlierDatagram) {
        pids.values().forEach(continuity -> continuity.restartedAfter(earlierDatagram));
    }

    long received() {
        return received;
    }

    long lost() {
        long lost = broken;
        for (Continuity continuity : pids.values()) {
            lost += continuity.lost();
        }
        return Math.max(0, lost);
    }

    /** Whether a datagram that is lost may hold packets that no counter misses, such as padding. */
    boolean hasUncounted() {
        return hasUncounted || !stuckPids().isEmpty();
    }

    boolean isUndecided() {
        return pids.values().stream().anyMatch(Continuity::isUndecided);
    }

    long errors() {
        return pids.values().stream().mapToLong(Continuity::errors).sum();
    }

    long damaged() {
        return damaged;
    }

    long copies() {
        return copies;
    }

    long reordered() {
        return reordered;
    }

    List<Integer> stuckPids() {
        return pids.entrySet().stream()
                .filter(pid -> pid.getValue().isStuck())
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }
}
