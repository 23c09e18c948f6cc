package squash.launcher.system;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The lines that wait for one stream's reader, and the thread that writes them. Adding one never waits: past the bound,
 * lines are dropped until the reader has caught up.
 */
public final class LineQueue {
    public static final int MAX_BYTES = 1 << 20;

    /** A stream whose oldest line has waited this long no longer holds up the other. */
    private static final long ORDER_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** At the end, a reader that has taken nothing for this long is given up. */
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(2);

    private static final long POLL_MILLIS = 100;

    private record Entry(long number, long addedNanos, int bytes, Runnable write) {}

    /** What the two queues share, and their lock. */
    private static final class Order {
        private final LongSupplier nanos;
        private List<LineQueue> queues = List.of();
        private long added;

        Order(LongSupplier nanos) {
            this.nanos = nanos;
        }
    }

    /** Both streams often go to one screen or log, so lines keep their order across them while both are read. */
    public record Pair(LineQueue out, LineQueue err) {
        public static Pair start(StandardStream out, StandardStream err, LongSupplier nanos) {
            var order = new Order(nanos);
            var pair = new Pair(new LineQueue(out, order), new LineQueue(err, order));
            order.queues = List.of(pair.out, pair.err);
            for (LineQueue queue : order.queues) {
                var writer = new Thread(queue::writeAll, "output");
                writer.setDaemon(true);
                writer.start();
            }
            return pair;
        }
    }

    private final StandardStream stream;
    private final Order order;
    private final Deque<Entry> entries = new ArrayDeque<>();
    private int bytes;
    private long dropped;
    private long movedNanos;
    private boolean closed;

    private LineQueue(StandardStream stream, Order order) {
        this.stream = stream;
        this.order = order;
    }

    /**
     * Queues a line, or drops it.
     *
     * @param gap if this line is the first of some that are dropped, is told how many, on the writing thread and in
     *     their place
     */
    public void add(String text, LongConsumer gap) {
        byte[] line = stream.lineOf(text);
        synchronized (order) {
            if (dropped == 0 && bytes < MAX_BYTES) {
                append(line.length, () -> stream.write(line));
            } else if (dropped++ == 0) {
                append(0, () -> gap.accept(takeDropped()));
            }
        }
    }

    /** Waits until all is written, or until the reader has stalled and there is a hurry. Returns the lines lost. */
    public long close(BooleanSupplier hurry) {
        synchronized (order) {
            try {
                while (!entries.isEmpty() && !(hurry.getAsBoolean() && isStalled())) {
                    order.wait(POLL_MILLIS);
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            long lost = entries.stream().filter(entry -> entry.bytes > 0).count() + takeDropped();
            closed = true;
            entries.clear();
            order.notifyAll();
            return lost;
        }
    }

    private boolean isStalled() {
        return stream.isWriting() && order.nanos.getAsLong() - movedNanos > PATIENCE_NANOS;
    }

    private void append(int size, Runnable write) {
        long now = order.nanos.getAsLong();
        if (entries.isEmpty()) {
            movedNanos = now;
            order.notifyAll();
        }
        entries.add(new Entry(order.added++, now, size, write));
        bytes += size;
    }

    private long takeDropped() {
        synchronized (order) {
            long count = dropped;
            dropped = 0;
            return count;
        }
    }

    private void writeAll() {
        try {
            for (Entry entry = awaitTurn(); entry != null; entry = awaitTurn()) {
                entry.write.run();
                synchronized (order) {
                    entries.poll();
                    bytes -= entry.bytes;
                    movedNanos = order.nanos.getAsLong();
                    order.notifyAll();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** The next entry, which stays in the queue until it is written; or null once closed. */
    private @Nullable Entry awaitTurn() throws InterruptedException {
        synchronized (order) {
            while (!closed) {
                Entry next = entries.peek();
                if (next != null && !mustFollowAnother(next)) {
                    return next;
                }
                order.wait(next == null ? 0 : POLL_MILLIS);
            }
            return null;
        }
    }

    private boolean mustFollowAnother(Entry next) {
        for (LineQueue queue : order.queues) {
            Entry first = queue.entries.peek();
            if (first != null
                    && first.number < next.number
                    && order.nanos.getAsLong() - first.addedNanos < ORDER_NANOS) {
                return true;
            }
        }
        return false;
    }
}
