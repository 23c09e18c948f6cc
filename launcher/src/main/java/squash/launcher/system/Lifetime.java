package squash.launcher.system;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** How long a command runs: until its time is up, a signal comes, nobody reads its output, or it ends itself. */
@SuppressWarnings("FutureReturnValueIgnored") // the end has no result, and cannot fail
public final class Lifetime {
    private final long startNanos = System.nanoTime();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();

    /** Ends this long after the start. */
    public void limitTo(double seconds) {
        long leftNanos = (long) (seconds * 1e9) - (System.nanoTime() - startNanos);
        ended.completeOnTimeout(true, leftNanos, TimeUnit.NANOSECONDS);
    }

    public void end() {
        ended.complete(true);
    }

    public boolean isOver() {
        return ended.isDone();
    }

    public void await() {
        ended.join();
    }

    /** Waits for the end, but no longer than this, and says whether it has come. */
    public boolean await(double seconds) {
        return ended.copy()
                .completeOnTimeout(false, (long) (seconds * 1e9), TimeUnit.NANOSECONDS)
                .join();
    }

    /** Runs this at the end, on the thread that brings it about; at once if it is past. */
    public void whenOver(Runnable action) {
        ended.thenRun(action);
    }
}
