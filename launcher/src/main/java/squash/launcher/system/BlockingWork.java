package squash.launcher.system;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Work that may wait on a pipe for ever. That cannot be interrupted, so it gets a thread that can be left behind. */
public final class BlockingWork {
    private static final long SAVING_SECONDS = 10;

    private BlockingWork() {}

    /** Empty if the lifetime ends first. What the work throws is thrown here. */
    public static <T> Optional<T> within(Lifetime lifetime, Supplier<T> work) {
        var result = new CompletableFuture<Optional<T>>();
        lifetime.whenOver(() -> result.complete(Optional.empty()));
        return join(result.completeAsync(() -> Optional.of(work.get()), task -> start("blocking", task)));
    }

    /** On a thread that does not keep the process alive. */
    public static void start(String name, Runnable work) {
        var thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
    }

    /** Lets a saver do what it was given, for some seconds at most. False if it has not finished by then. */
    public static boolean finish(ExecutorService saver) {
        saver.shutdown();
        try {
            return saver.awaitTermination(SAVING_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    public static <T> T join(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof Error cause) {
                throw cause;
            }
            throw wrapped.getCause() instanceof RuntimeException cause ? cause : wrapped;
        }
    }
}
