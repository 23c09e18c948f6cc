package squash.launcher.console;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import squash.launcher.system.BlockingWork;
import squash.launcher.system.Lifetime;
import squash.net.lan.Lan;
import squash.net.lan.Runner;
import squash.net.protocol.Event;
import squash.net.protocol.Program;
import squash.net.protocol.Sockets;

/** A program with its sockets and, once started, its thread. Closing it has the program say goodbye. */
public final class LanSession<P extends Program> implements AutoCloseable {
    private final Lan lan;
    private final P program;
    private final Runner runner;
    private final Lifetime lifetime;
    private CompletableFuture<?> running = CompletableFuture.completedFuture(null);

    public LanSession(Network network, Lifetime lifetime, Consumer<Event> observer, Function<Sockets, P> maker) {
        this.lifetime = lifetime;
        lan = Lan.open(network.port(), network.interfaces(), observer);
        program = maker.apply(lan);
        runner = new Runner(lan, program);
    }

    /** A program that ends by itself ends the lifetime too. */
    public LanSession<P> start() {
        running = CompletableFuture.runAsync(runner::run, work -> new Thread(work, "network").start())
                .whenComplete((none, bug) -> lifetime.end());
        return this;
    }

    /** Only for use before the start, or after the close. */
    public P program() {
        return program;
    }

    /** How many datagrams the system has refused to send. Only for use after the close. */
    public long unsent() {
        return lan.unsent();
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
            BlockingWork.join(running);
        }
    }
}
