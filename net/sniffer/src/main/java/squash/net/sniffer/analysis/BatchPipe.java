package squash.net.sniffer.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/** Passes items to a consumer on another thread, in their order and in batches, so that two cores share the work. */
final class BatchPipe<T> implements Consumer<T>, AutoCloseable {
    /** Small, since what is on its way outlives collections of garbage, and is copied by each. */
    private static final int BATCH_ITEMS = 128;

    private static final int BATCH_BYTES = 1 << 17;
    private static final int BATCHES_AHEAD = 2;

    private final Consumer<T> onward;
    private final ToIntFunction<T> bytesOf;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(BatchPipe::daemon);
    private final Deque<CompletableFuture<Void>> onTheirWay =
            new ArrayDeque<>(List.of(CompletableFuture.completedFuture(null)));
    private List<T> batch = new ArrayList<>(BATCH_ITEMS);
    private int bytes;

    BatchPipe(Consumer<T> onward, ToIntFunction<T> bytesOf) {
        this.onward = onward;
        this.bytesOf = bytesOf;
    }

    /** Waits while the consumer is behind. What that has thrown is thrown here, and it then gets nothing more. */
    @Override
    public void accept(T item) {
        batch.add(item);
        bytes += bytesOf.applyAsInt(item);
        if (batch.size() == BATCH_ITEMS || bytes >= BATCH_BYTES) {
            send();
            if (onTheirWay.size() > BATCHES_AHEAD) {
                onTheirWay.removeFirst().join();
            }
        }
    }

    private void send() {
        List<T> full = batch;
        onTheirWay.addLast(onTheirWay.getLast().thenRunAsync(() -> full.forEach(onward), thread));
        batch = new ArrayList<>(BATCH_ITEMS);
        bytes = 0;
    }

    /** Returns when the consumer has had every item. */
    @Override
    public void close() {
        send();
        try {
            onTheirWay.getLast().join();
        } finally {
            thread.shutdown();
        }
    }

    static Thread daemon(Runnable work) {
        var thread = new Thread(work, "sniff");
        thread.setDaemon(true);
        return thread;
    }
}
