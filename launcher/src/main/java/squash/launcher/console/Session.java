package squash.launcher.console;

import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import squash.launcher.system.Failure;
import squash.launcher.system.Lifetime;
import squash.net.lan.Lan;
import squash.net.lan.LanFailure;
import squash.net.lan.Runner;
import squash.net.protocol.Event;
import squash.net.protocol.Program;
import squash.net.protocol.Sockets;

/** A program with its sockets and its thread. Closing it has the program say goodbye. */
public final class Session<P extends Program> implements AutoCloseable {
    private final Lan lan;
    private final P program;
    private final Runner runner;
    private final Thread thread = new Thread(this::drive, "network");
    private Runnable whenDone = () -> {};
    private volatile @Nullable Throwable crash;

    public Session(Network network, Consumer<Event> observer, Function<Sockets, P> maker) {
        try {
            lan = Lan.open(network.port(), network.interfaces(), observer);
        } catch (LanFailure e) {
            throw Failure.of(String.valueOf(e.getMessage()));
        }
        program = maker.apply(lan);
        runner = new Runner(lan, program);
    }

    /** Only for use before the start and after the close. */
    public P program() {
        return program;
    }

    /** How many datagrams the system has refused to send. Only for use after the close. */
    public long unsent() {
        return lan.unsent();
    }

    /** A program that ends by itself ends the lifetime too. */
    public void start(Lifetime lifetime) {
        whenDone = lifetime::end;
        thread.start();
    }

    /** Does this to the program soon, on its own thread. */
    public void tell(Consumer<P> task) {
        runner.execute(() -> task.accept(program));
    }

    /** The time as the program is told it. */
    public double now() {
        return runner.now();
    }

    /** Stops the program's time, or lets it go on. */
    public void freeze(boolean frozen) {
        runner.freeze(frozen);
    }

    @Override
    public void close() {
        runner.stop();
        try (lan) {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (crash instanceof RuntimeException bug) {
            throw bug;
        } else if (crash instanceof Error bug) {
            throw bug;
        }
    }

    private void drive() {
        try {
            runner.run();
        } catch (RuntimeException | Error bug) {
            crash = bug;
        }
        whenDone.run();
    }
}
