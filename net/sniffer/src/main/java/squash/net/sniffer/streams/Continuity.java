package squash.net.sniffer.streams;

import org.jspecify.annotations.Nullable;
import squash.net.sniffer.decoders.TsPacket;

/**
 * One PID's continuity counter. It has four bits, so it misses a loss of 16, and cannot tell a late datagram from
 * a loss. But a late one makes three jumps that fit together: over its place, back to that, and on again.
 */
final class Continuity {
    static final long IN_ORDER = -1;

    private static final int MASK = 0xF;
    private static final int MAX_DATAGRAMS_LATE = 16;

    private record Jump(int expected, int found, long datagram) {
        int skipped() {
            return (found - expected) & MASK;
        }
    }

    private @Nullable Jump over;
    private @Nullable Jump back;
    private int latest;
    private long latestDatagram;
    private long lost;
    private long errors;

    Continuity(int first) {
        latest = first;
    }

    /** Takes the next packet, of the datagram with this index. Returns the index of one that it proves late. */
    long take(TsPacket packet, long datagram) {
        int expected = (latest + 1) & MASK;
        // The standard lets a packet be sent twice.
        boolean repeats = packet.counter() == latest && datagram - latestDatagram <= 1;
        latest = packet.counter();
        latestDatagram = datagram;
        if (latest == expected || packet.restarts()) {
            return IN_ORDER;
        }
        var jump = new Jump(expected, latest, datagram);
        if (over != null && back != null && fit(over, back, jump)) {
            long late = back.datagram();
            lost -= over.skipped() + back.skipped();
            errors -= 2;
            over = null;
            back = null;
            return late;
        }
        if (!repeats) {
            over = back;
            back = jump;
            lost += jump.skipped();
            errors++;
        }
        return IN_ORDER;
    }

    private static boolean fit(Jump over, Jump back, Jump on) {
        return back.found() == over.expected()
                && on.expected() == over.found()
                && on.found() == back.expected()
                && back.datagram() - over.datagram() <= MAX_DATAGRAMS_LATE;
    }

    long lost() {
        return lost;
    }

    long errors() {
        return errors;
    }
}
