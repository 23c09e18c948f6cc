package squash.net.lan;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lists the interfaces again and again on a thread of its own, since one listing can take a second on Windows. */
public final class InterfaceWatch implements AutoCloseable {
    static final Duration PERIOD = Duration.ofSeconds(3);

    private final Supplier<List<Nic>> lister;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(task -> {
        var thread = new Thread(task, "interfaces");
        thread.setDaemon(true);
        return thread;
    });
    private volatile List<Nic> latest = List.of();
    private volatile @Nullable String failure;

    /** Lists them once, on the caller's thread. The lister may throw a {@link LanFailure}. */
    public InterfaceWatch(Supplier<List<Nic>> lister) {
        this.lister = lister;
        list();
    }

    /** From now on, calls {@code listed} on the watch's thread after each listing. */
    public void start(Runnable listed) {
        start(PERIOD, listed);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It has no result, and closing the timer cancels it.
    void start(Duration period, Runnable listed) {
        Runnable task = () -> {
            list();
            listed.run();
        };
        timer.scheduleWithFixedDelay(task, period.toNanos(), period.toNanos(), TimeUnit.NANOSECONDS);
    }

    /** Never waits. A listing that fails leaves the one before it in force. */
    public List<Nic> latest() {
        return latest;
    }

    /** What went wrong, if the last listing failed. */
    public Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }

    private void list() {
        try {
            latest = List.copyOf(lister.get());
            failure = null;
        } catch (LanFailure failed) {
            failure = failed.getMessage();
        }
    }
}
