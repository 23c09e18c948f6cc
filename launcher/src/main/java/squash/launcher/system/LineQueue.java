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

    /**
     * Both streams often go to one screen or log, so lines keep their order across them while both are read.
     * It is the lock of both queues.
     */
    public static final class Pair {
        public final LineQueue out;
        public final LineQueue err;
        private final LongSupplier nanos;
        private long added;

        public Pair(StandardStream out, StandardStream err, LongSupplier nanos) {
            this.out = new LineQueue(out, this);
            this.err = new LineQueue(err, this);
            this.nanos = nanos;
            for (LineQueue queue : List.of(this.out, this.err)) {
                BlockingWork.start("output", queue::writeAll);
            }
        }
    }

    private final StandardStream stream;
    private final Pair pair;
    private final Deque<Entry> entries = new ArrayDeque<>();
    private int bytes;
    private long dropped;
    private long movedNanos;
    private boolean closed;

    private LineQueue(StandardStream stream, Pair pair) {
        this.stream = stream;
        this.pair = pair;
    }

    /**
     * Queues a line, or drops it.
     *
     * @param gap if this line is the first of some that are dropped, is told how many, on the writing thread and in
     *     their place
     */
    public void add(String text, LongConsumer gap) {
        byte[] line = stream.lineOf(text);
        synchronized (pair) {
            if (dropped == 0 && bytes < MAX_BYTES) {
                append(line.length, () -> stream.write(line));
            } else if (dropped++ == 0) {
                append(0, () -> gap.accept(takeDropped()));
            }
        }
    }

    /** Waits until all is written, or until the reader has stalled and there is a hurry. Returns the lines lost. */
    public long close(BooleanSupplier hurry) {
        synchronized (pair) {
            try {
                while (!entries.isEmpty() && !(hurry.getAsBoolean() && isStalled())) {
                    pair.wait(POLL_MILLIS);
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            long lost = entries.stream().filter(entry -> entry.bytes > 0).count() + takeDropped();
            closed = true;
            entries.clear();
            pair.notifyAll();
            return lost;
        }
    }

    private boolean isStalled() {
        return stream.isWriting() && pair.nanos.getAsLong() - movedNanos > PATIENCE_NANOS;
    }

    private void append(int size, Runnable write) {
        long now = pair.nanos.getAsLong();
        if (entries.isEmpty()) {
            movedNanos = now;
            pair.notifyAll();
        }
        entries.add(new Entry(pair.added++, now, size, write));
        bytes += size;
    }

    private long takeDropped() {
        synchronized (pair) {
            long count = dropped;
            dropped = 0;
            return count;
        }
    }

    private void writeAll() {
        try {
            for (Entry entry = awaitTurn(); entry != null; entry = awaitTurn()) {
                entry.write.run();
                synchronized (pair) {
                    entries.poll();
                    bytes -= entry.bytes;
                    movedNanos = pair.nanos.getAsLong();
                    pair.notifyAll();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** The next entry, which stays in the queue until it is written; or null once closed. */
    private @Nullable Entry awaitTurn() throws InterruptedException {
        synchronized (pair) {
            while (!closed) {
                Entry next = entries.peek();
                if (next != null && !mustFollowAnother(next)) {
                    return next;
                }
                pair.wait(next == null ? 0 : POLL_MILLIS);
            }
            return null;
        }
    }

    private boolean mustFollowAnother(Entry next) {
        Entry first = (this == pair.out ? pair.err : pair.out).entries.peek();
        return first != null && first.number < next.number && pair.nanos.getAsLong() - first.addedNanos < ORDER_NANOS;
    }
}
