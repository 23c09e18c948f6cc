package squash.net.sniffer.streams;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import squash.net.sniffer.capture.Udp;
import squash.net.sniffer.decoders.Parity;
import squash.net.sniffer.decoders.Rtp;
import squash.net.sniffer.mpegts.TsSplitter;

/** Remembers datagrams that look like RTP, until three of one SSRC have nearly consecutive numbers. */
final class RtpCandidates {
    private static final int NEEDED = 3;
    private static final int MAX_HELD = 8;
    private static final int MAX_CANDIDATES = 2048;
    private static final int MAX_BYTES = 8 << 20;

    /** The datagram is cut after RTP's header, unless it may hold transport packets or parity. */
    record Held(Rtp rtp, Udp datagram) {}

    /** The one that was offered a datagram longest ago is first. */
    private final Map<FlowKey, Deque<Held>> candidates = new LinkedHashMap<>();

    private long bytes;

    /** If this datagram makes it a stream, returns those that came before it; else none. */
    List<Held> offer(FlowKey key, Rtp rtp, Udp datagram) {
        Deque<Held> held = remove(key);
        if (held.size() >= NEEDED - 1 && neighbours(rtp, held) >= NEEDED - 1) {
            return List.copyOf(held);
        }
        if (held.size() == MAX_HELD) {
            held.removeFirst();
        }
        held.addLast(new Held(rtp, worthKeeping(rtp, datagram)));
        candidates.put(key, held);
        bytes += bytesOf(held);
        while (candidates.size() > MAX_CANDIDATES || bytes > MAX_BYTES) {
            remove(candidates.keySet().iterator().next());
        }
        return List.of();
    }

    /** Those that came the same way as this one, and are no RTP after all, in their order. */
    List<Held> removeAllOf(Udp datagram) {
        List<FlowKey> keys = candidates.keySet().stream()
                .filter(key -> key.holds(datagram, null))
                .toList();
        return keys.stream()
                .flatMap(key -> remove(key).stream())
                .sorted(Comparator.comparingLong(held -> held.datagram().micros()))
                .toList();
    }

    /** A quarter of all junk looks like RTP. */
    private static Udp worthKeeping(Rtp rtp, Udp udp) {
        byte[] payload = udp.payload();
        boolean matters = TsSplitter.isProof(payload)
                || TsSplitter.isAligned(payload, rtp.payloadAt(), rtp.payloadEnd())
                || Parity.decode(rtp, payload) != null;
        byte[] kept = matters ? payload : Arrays.copyOf(payload, Math.min(payload.length, rtp.payloadAt()));
        return new Udp(udp.micros(), udp.via(), udp.from(), udp.to(), kept, udp.length(), udp.ttl());
    }

    private Deque<Held> remove(FlowKey key) {
        Deque<Held> held = Objects.requireNonNullElseGet(candidates.remove(key), () -> new ArrayDeque<>(NEEDED));
        bytes -= bytesOf(held);
        return held;
    }

    private static long bytesOf(Deque<Held> held) {
        long sum = 0;
        for (Held one : held) {
            sum += one.datagram().payload().length;
        }
        return sum;
    }

    private static long neighbours(Rtp rtp, Deque<Held> held) {
        return held.stream()
                .mapToInt(other -> (short) (other.rtp().sequence() - rtp.sequence()))
                .filter(distance -> distance != 0 && Math.abs(distance) <= RtpRun.NEAR)
                .distinct()
                .count();
    }
}
