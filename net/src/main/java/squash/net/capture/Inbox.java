package squash.net.capture;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Holds datagrams between the thread that empties the sockets and one that may stall, such as on a full pipe. */
final class Inbox {
    private static final int MAX_BYTES = 32 << 20;

    /** About what the heap spends on a datagram besides its payload. */
    private static final int OVERHEAD_BYTES = 160;

    private final Deque<Udp> waiting = new ArrayDeque<>();
    private int bytes;
    private long dropped;
    private boolean closed;

    synchronized void put(Udp udp) {
        if (bytes + cost(udp) > MAX_BYTES) {
            dropped++;
            return;
        }
        bytes += cost(udp);
        waiting.add(udp);
        notifyAll();
    }

    /** Null if nothing came in that time, or if it is closed and empty. */
    synchronized @Nullable Udp take(long timeoutNanos) throws InterruptedException {
        long start = System.nanoTime();
        for (long left = timeoutNanos; waiting.isEmpty() && !closed && left > 0; ) {
            TimeUnit.NANOSECONDS.timedWait(this, left);
            left = timeoutNanos - (System.nanoTime() - start);
        }
        Udp udp = waiting.poll();
        bytes -= udp == null ? 0 : cost(udp);
        return udp;
    }

    private static int cost(Udp udp) {
        return OVERHEAD_BYTES + udp.length();
    }

    synchronized long dropped() {
        return dropped;
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }
}
