package squash.net.sniffer.mpegts;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * One PID's continuity counter. It has four bits, so each jump is counted as the least loss that explains it. A
 * datagram that is late or a copy makes a detour: a jump away, and then one back to the very place. That is taken back
 * when it ends.
 */
final class Continuity {
    private static final int MASK = 0xF;

    /** So many datagrams after its place, one is no longer expected. */
    private static final int MAX_DATAGRAMS_LATE = 16;

    /** One repeat is allowed by the standard. */
    private static final int REPEATS_OF_A_STUCK_COUNTER = 2;

    /** How the datagram that holds a packet compares with those before it. */
    enum Novelty {
        NEW,
        /** The same bytes came lately, as they would not unless this is a copy. */
        COPY,
        /** The same bytes came lately, as they often do in this stream. */
        COMMON
    }

    private record Jump(int from, int skipped, long datagram) {
        boolean covers(int counter) {
            return ((counter - from) & MASK) < skipped;
        }
    }

    /** Packets that may be out of place, after the jump that led to them. With no hole to fill, they may be copies. */
    private static final class Detour {
        private final Jump away;
        private final @Nullable Jump hole;
        private int packets;
        private long lastDatagram;

        Detour(Jump away, @Nullable Jump hole) {
            this.away = away;
            this.hole = hole;
        }

        int landed() {
            return (away.from() + away.skipped()) & MASK;
        }

        /** A hole's size is known only modulo 16, so more may fit it than it seemed to lack. */
        int filled() {
            return hole == null ? 0 : Math.min(packets, hole.skipped());
        }
    }

    private final Deque<Jump> holes = new ArrayDeque<>();
    private @Nullable Detour detour;
    private @Nullable TsPacket latest;
    private @Nullable TsPacket latestStart;

    private boolean hasMoved;
    private boolean startsHaveMoved;
    private int repeats;
    private boolean isStuck;
    private long lost;
    private long errors;

    /** Whether this packet would be in its place. */
    boolean expects(TsPacket packet) {
        return latest == null || packet.counter() == ((latest.counter() + 1) & MASK);
    }

    /**
     * Takes the next packet, of the datagram with this index.
     *
     * @param excused how many packets have come too damaged to tell whose they were
     * @return how many of those it takes to have been its own
     */
    int take(TsPacket packet, long datagram, Novelty novelty, int excused, TsCounters corrections) {
        TsPacket before = latest;
        boolean isARepeat = before != null && !expects(packet) && isARepeat(packet, before);
        latest = packet;

        if (packet.startsAUnit()) {
            startsHaveMoved |= latestStart != null && latestStart.counter() != packet.counter();
            latestStart = packet;
        }
        if (before == null || packet.announcesAJump()) {
            detour = null;
            return 0;
        }
        int expected = (before.counter() + 1) & MASK;
        int skipped = (packet.counter() - expected) & MASK;
        hasMoved |= packet.counter() != before.counter();
        if (detour != null
                && packet.counter() == detour.away.from()
                && (skipped > 0 || (detour.hole == null && novelty == Novelty.NEW))) {
            end(detour, corrections);
        } else if (skipped == 0) {
            repeats = packet.startsAUnit() ? 0 : repeats;
            goOn(packet, datagram, novelty);
        } else if (isARepeat) {
            isStuck |= ++repeats >= REPEATS_OF_A_STUCK_COUNTER;
        } else if (skipped <= excused) {
            return skipped;
        } else {
            jump(new Jump(expected, skipped, datagram), packet, novelty);
            return excused;
        }
        return 0;
    }

    /** A packet may be sent twice, and some multiplexers send a table again and again with the same counters. */
    private boolean isARepeat(TsPacket packet, TsPacket before) {
        if (packet.counter() == before.counter()) {
            return !hasMoved || packet.hasThePayloadOf(before);
        }
        return packet.startsAUnit()
                && !startsHaveMoved
                && latestStart != null
                && packet.counter() == latestStart.counter()
                && packet.hasThePayloadOf(latestStart);
    }

    private void goOn(TsPacket packet, long datagram, Novelty novelty) {
        if (detour == null && novelty == Novelty.COPY) {
            // A copy that is 16 packets late looks as if it were in its place.
            detour = new Detour(new Jump(packet.counter(), 0, datagram), null);
        }
        if (detour != null) {
            Jump hole = detour.hole;
            boolean mayBeAway = hole == null
                    ? novelty == Novelty.COPY || datagram == detour.away.datagram()
                    : detour.packets < hole.skipped()
                            || (detour.landed() == hole.from()
                                    && datagram - detour.away.datagram() < MAX_DATAGRAMS_LATE / 2);
            detour.packets++;
            detour.lastDatagram = datagram;
            detour = mayBeAway ? detour : null;
        }
    }

    private void jump(Jump jump, TsPacket packet, Novelty novelty) {
        holes.removeIf(hole -> jump.datagram() - hole.datagram() > MAX_DATAGRAMS_LATE);
        Jump hole = holes.stream()
                .filter(one -> one.covers(packet.counter()))
                .findFirst()
                .orElse(null);
        detour = hole == null && novelty == Novelty.NEW ? null : new Detour(jump, hole);
        if (detour != null) {
            detour.packets = 1;
            detour.lastDatagram = jump.datagram();
        }
        holes.addFirst(jump);
        lost += jump.skipped();
        errors++;
    }

    private void end(Detour ended, TsCounters corrections) {
        Jump hole = ended.hole;
        lost -= ended.away.skipped() + ended.filled();
        errors -= holes.remove(ended.away) ? 1 : 0;
        if (hole != null && holes.remove(hole)) {
            int left = hole.skipped() - ended.filled();
            boolean filledItsStart = ended.landed() == hole.from();
            if (left == 0) {
                errors--;
            } else {
                holes.addLast(
                        new Jump((hole.from() + (filledItsStart ? ended.filled() : 0)) & MASK, left, hole.datagram()));
            }
        }
        detour = null;
        corrections.correct(ended.away.datagram(), ended.lastDatagram, hole == null);
    }

    /** The sender has started again at some time after this datagram, so the jump that this made is no loss. */
    void restartedAfter(long datagram) {
        Jump last = holes.peekFirst();
        latest = null;
        if (last != null && last.datagram() > datagram) {
            lost -= last.skipped();
            errors--;
        }
        holes.clear();
        detour = null;
    }

    /** Whether the latest datagram may yet turn out to be late or a copy. Meanwhile it is taken to be. */
    boolean isUndecided() {
        return detour != null && detour.away.skipped() > 0 && detour.lastDatagram == detour.away.datagram();
    }

    long lost() {
        return detour != null && isUndecided() ? lost - detour.away.skipped() - detour.filled() : lost;
    }

    long errors() {
        return errors;
    }

    boolean isStuck() {
        return isStuck;
    }
}
