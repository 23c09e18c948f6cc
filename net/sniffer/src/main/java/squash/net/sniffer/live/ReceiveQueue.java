package squash.net.sniffer.live;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.wire.message.Address;

/** Holds datagrams between the thread that empties the sockets and one that may stall, such as on a full pipe. */
final class ReceiveQueue {
    private static final int MAX_BYTES = 32 << 20;

    /** About what the heap spends on a datagram besides its payload. */
    private static final int OVERHEAD_BYTES = 160;

    private final Deque<CapturedPacket> waiting = new ArrayDeque<>();
    private final Map<Address, Long> dropped = new HashMap<>();
    private int bytes;
    private boolean closed;

    synchronized void put(CapturedPacket udp) {
        if (bytes + cost(udp) > MAX_BYTES) {
            dropped.merge(udp.to(), 1L, Long::sum);
            return;
        }
        bytes += cost(udp);
        waiting.add(udp);
        notifyAll();
    }

    /** Null if nothing came in that time, or if it is closed and empty. */
    synchronized @Nullable CapturedPacket take(long timeoutNanos) throws InterruptedException {
        long start = System.nanoTime();
        for (long left = timeoutNanos; waiting.isEmpty() && !closed && left > 0; ) {
            TimeUnit.NANOSECONDS.timedWait(this, left);
            left = timeoutNanos - (System.nanoTime() - start);
        }
        CapturedPacket udp = waiting.poll();
        bytes -= udp == null ? 0 : cost(udp);
        return udp;
    }

    private static int cost(CapturedPacket udp) {
        return OVERHEAD_BYTES + udp.length();
    }

    /** For each group. */
    synchronized Map<Address, Long> dropped() {
        return Map.copyOf(dropped);
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }
}
