package squash.net.lan;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Datagram;
import squash.net.protocol.Program;

/** Drives a program on a real network, sleeping until a datagram, a task or the program's deadline. */
public final class Runner {
    /** A thaw ends the sleep, so this only bounds it. */
    private static final double FROZEN_SLEEP_SECONDS = 1;

    private final Lan lan;
    private final Program program;
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final Batching batching = new Batching();
    private final StoppableClock clock = new StoppableClock(Runner::seconds);
    private volatile boolean stopping;
    private volatile @Nullable Thread driver;

    public Runner(Lan lan, Program program) {
        this.lan = lan;
        this.program = program;
    }

    /** The monotonic clock that programs are driven by. */
    public static double seconds() {
        return System.nanoTime() / 1e9;
    }

    /** Runs on the calling thread until the program is done, or has been stopped and has said goodbye. */
    public void run() {
        Consumer<Datagram> hearer = datagram -> {
            double now = now();
            batching.heard(now);
            program.hear(datagram, now);
        };
        driver = Thread.currentThread();
        while (!stopping) {
            for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
                task.run();
            }
            double now = now();
            if (!clock.isStopped() && now >= program.deadline()) {
                program.wake(now);
            }
            if (program.isDone()) {
                return;
            }
            double deadline = clock.isStopped() ? now() + FROZEN_SLEEP_SECONDS : program.deadline();
            double nap = batching.napSeconds(now(), deadline);
            if (nap > 0) {
                LockSupport.parkNanos((long) (nap * 1e9));
            }
            lan.receive(deadline - now(), hearer);
        }
        program.quit(now());
    }

    /** The time as the program is told it: {@link #seconds}, less all that it has spent frozen. */
    public double now() {
        return clock.seconds();
    }

    /** Stops the program's time, or lets it go on. Only for a program that nobody waits for. Any thread may call it. */
    public void freeze(boolean frozen) {
        clock.setStopped(frozen);
        lan.interrupt();
    }

    /** Has the driving thread do this soon. Any thread may call it. */
    public void execute(Runnable task) {
        tasks.add(task);
        LockSupport.unpark(driver);
        lan.interrupt();
    }

    /** Has the program quit, and {@link #run} return. Any thread may call it. */
    public void stop() {
        stopping = true;
        lan.interrupt();
    }
}
