package squash.net.lan;

import java.util.function.DoubleSupplier;

/** A monotonic clock that can stand still, and then goes on from where it stood. Any thread may use it. */
final class StoppableClock {
    private final DoubleSupplier source;
    private double lostSeconds;
    private double stoppedAt;
    private boolean stopped;

    StoppableClock(DoubleSupplier source) {
        this.source = source;
    }

    synchronized double seconds() {
        return stopped ? stoppedAt : source.getAsDouble() - lostSeconds;
    }

    synchronized boolean isStopped() {
        return stopped;
    }

    synchronized void setStopped(boolean wanted) {
        stoppedAt = seconds();
        if (stopped) {
            lostSeconds = source.getAsDouble() - stoppedAt;
        }
        stopped = wanted;
    }
}
