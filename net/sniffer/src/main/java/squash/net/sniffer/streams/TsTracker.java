package squash.net.sniffer.streams;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.decoders.ForeignProtocol;
import squash.net.sniffer.decoders.TsPacket;
import squash.net.sniffer.decoders.TsSplitter;

/** One transport stream: loss and reordering from its continuity counters, and jitter from its clock. */
final class TsTracker implements StreamTracker {
    /** A multiplex has a few dozen. */
    private static final int MAX_PIDS = 256;

    private static final int NONE = -1;

    private final TsSplitter splitter = new TsSplitter();
    private final Map<Integer, Continuity> pids = new HashMap<>();
    private final Jitter jitter = new Jitter();
    private List<TsPacket> previous = List.of();
    private byte[] previousBytes = {};
    private int clockPid = NONE;
    private long datagrams;
    private long received;
    private long duplicates;
    private long reordered;
    private long latestReordered = NONE;

    /** Takes the part of a datagram that is the transport stream, and returns its packets; null if it has none. */
    @Nullable
    List<TsPacket> take(CapturedPacket datagram, int from, int to) {
        byte[] bytes = datagram.payload();
        if (to > bytes.length) {
            return null;
        }
        if (Arrays.equals(bytes, previousBytes) && previous.stream().anyMatch(TsTracker::isCounted)) {
            duplicates++;
            return previous;
        }
        List<TsPacket> packets = splitter.split(bytes, from, to);
        previous = Objects.requireNonNullElse(packets, List.of());
        previousBytes = bytes;
        datagrams++;
        for (TsPacket packet : previous) {
            received++;
            if (isCounted(packet)) {
                count(packet);
            }
            if (packet.clockMicros() != TsPacket.NO_CLOCK && (clockPid == NONE || clockPid == packet.pid())) {
                clockPid = packet.pid();
                jitter.take(packet.clockMicros(), datagram.micros());
            }
        }
        return packets;
    }

    private static boolean isCounted(TsPacket packet) {
        return packet.pid() != TsPacket.NULL_PID && !packet.isDamaged() && (packet.hasPayload() || packet.restarts());
    }

    private void count(TsPacket packet) {
        Continuity continuity = pids.get(packet.pid());
        if (continuity == null && pids.size() < MAX_PIDS) {
            pids.put(packet.pid(), new Continuity(packet.counter()));
        } else if (continuity != null) {
            long late = continuity.take(packet, datagrams);
            // One late datagram shows in each of its PIDs.
            if (late > latestReordered) {
                latestReordered = late;
                reordered++;
            }
        }
    }

    @Override
    public ForeignProtocol protocol() {
        return ForeignProtocol.MPEG_TS;
    }

    @Override
    public Delivery delivery(long silentMicros) {
        long lost = pids.values().stream().mapToLong(Continuity::lost).sum();
        long errors = pids.values().stream().mapToLong(Continuity::errors).sum();
        return new Delivery(received + lost, lost, lost, duplicates, reordered, jitter.ms(), errors);
    }
}
