package squash.net.sniffer.streams;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.decoders.Rtp;
import squash.sim.court.LruMap;

/** Remembers datagrams that look like RTP, until three of one SSRC have nearly consecutive numbers. */
final class RtpCandidates {
    private static final int NEEDED = 3;
    private static final int NEAR = 16;
    private static final int MAX_HELD = 8;
    private static final int MAX_CANDIDATES = 2048;

    /** What the statistics will need of a datagram. */
    record Held(Rtp rtp, long micros, int length) {}

    private final Map<FlowKey, Deque<Held>> candidates = new LruMap<>(MAX_CANDIDATES);

    /** If this datagram makes it a stream, returns those that came before it; else none. */
    List<Held> offer(FlowKey key, Rtp rtp, CapturedPacket datagram) {
        Deque<Held> held = candidates.computeIfAbsent(key, first -> new ArrayDeque<>(NEEDED));
        if (held.size() >= NEEDED - 1 && neighbours(rtp, held) >= NEEDED - 1) {
            candidates.remove(key);
            return List.copyOf(held);
        }
        if (held.size() == MAX_HELD) {
            held.removeFirst();
        }
        held.addLast(new Held(rtp, datagram.micros(), datagram.length()));
        return List.of();
    }

    private static long neighbours(Rtp rtp, Deque<Held> held) {
        return held.stream()
                .mapToInt(other -> (short) (other.rtp().sequence() - rtp.sequence()))
                .filter(distance -> distance != 0 && Math.abs(distance) <= NEAR)
                .distinct()
                .count();
    }
}
