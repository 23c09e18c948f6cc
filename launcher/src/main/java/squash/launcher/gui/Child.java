package squash.launcher.gui;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Words;

/** A process that the launcher has started, with its state and the end of its output. Any thread may use it. */
final class Child {
    static final int LINES_KEPT = 500;

    private static final int SECONDS_TO_LEAVE = 4;
    private static final String REMARK = "squash: ";

    /** Where it stands. */
    enum State {
        RUNNING,
        STOPPING,
        ENDED,
        FAILED
    }

    private final Order order;
    private final Runnable onChange;
    private final Deque<String> log = new ArrayDeque<>();
    private final CompletableFuture<State> ended = new CompletableFuture<>();
    private State state = State.RUNNING;
    private String news = "Starting";
    private @Nullable Process process;

    /** {@code onChange} is called on the child's own thread. */
    Child(Order order, Runnable onChange) {
        this.order = order;
        this.onChange = onChange;
    }

    synchronized void start(ProcessBuilder builder) {
        try {
            Process started = builder.redirectErrorStream(true).start();
            process = started;
            var reader = new Thread(() -> follow(started), "child " + started.pid());
            reader.setDaemon(true);
            reader.start();
        } catch (IOException e) {
            hear(REMARK + "cannot start Java (" + e.getMessage() + ").");
            end(1);
        }
    }

    Order order() {
        return order;
    }

    synchronized State state() {
        return state;
    }

    boolean isAlive() {
        return !ended.isDone();
    }

    /** Its latest line; or once it has failed, the reason. */
    synchronized String news() {
        return news;
    }

    synchronized String log() {
        return String.join("\n", log);
    }

    /** Asks it to leave, and kills it if it has not within a few seconds. */
    synchronized void stop() {
        Process running = process;
        if (state == State.RUNNING && running != null) {
            state = State.STOPPING;
            try {
                running.getOutputStream().close();
            } catch (IOException e) {
                running.destroy();
            }
            CompletableFuture.delayedExecutor(SECONDS_TO_LEAVE, TimeUnit.SECONDS)
                    .execute(running::destroyForcibly);
            onChange.run();
        }
    }

    State awaitEnd() {
        return ended.join();
    }

    private void follow(Process running) {
        try (var output = running.inputReader(StandardCharsets.UTF_8)) {
            output.lines().forEach(this::hear);
        } catch (IOException | UncheckedIOException e) {
            hear("The rest of its output is lost (" + e.getMessage() + ").");
        }
        end(running.onExit().join().exitValue());
    }

    private synchronized void hear(String line) {
        if (log.size() == LINES_KEPT) {
            log.removeFirst();
        }
        log.addLast(line);
        if (!line.isBlank()) {
            news = sentence(line);
        }
        onChange.run();
    }

    private synchronized void end(int status) {
        boolean failed = status != 0 && state == State.RUNNING;
        boolean gaveItsReason = status <= 2 && !log.isEmpty();
        if (failed && !gaveItsReason) {
            news = "It crashed or was killed (status " + status + ").";
        }
        state = failed ? State.FAILED : State.ENDED;
        ended.complete(state);
        onChange.run();
    }

    private static String sentence(String line) {
        return line.startsWith(REMARK) ? Words.capital(line.substring(REMARK.length())) : line.strip();
    }
}
