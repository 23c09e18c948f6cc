package squash.launcher.gui.model;

import static squash.launcher.console.Terminal.REMARK;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Json;
import squash.launcher.system.BlockingWork;
import squash.launcher.system.Jvm;
import squash.sim.game.Words;

/** A process that the launcher has started, with its state and the end of its output. Any thread may use it. */
public final class ChildProcess {
    static final int LINES_KEPT = 500;

    private static final int SECONDS_TO_LEAVE = 4;

    /** Where it stands. */
    public enum State {
        RUNNING,
        STOPPING,
        ENDED,
        FAILED
    }

    private final ChildCommand command;
    private final Runnable onChange;
    private final Deque<String> log = new ArrayDeque<>();
    private final CompletableFuture<State> ended = new CompletableFuture<>();
    private final GameSummary outcome = new GameSummary();
    private State state = State.RUNNING;
    private String news;
    private @Nullable Process process;

    /** {@code onChange} is called on the child's own thread. */
    public ChildProcess(ChildCommand command, Runnable onChange) {
        this.command = command;
        this.onChange = onChange;
        news = command.kind().showsTheGame() ? "In a window of its own" : "";
    }

    public synchronized void start(ProcessBuilder builder) {
        try {
            Process started = builder.redirectErrorStream(true).start();
            process = started;
            BlockingWork.start("child " + started.pid(), () -> follow(started));
        } catch (IOException e) {
            hear(REMARK + "cannot start Java (" + e.getMessage() + ").");
            end(1);
        }
    }

    public ChildCommand command() {
        return command;
    }

    public synchronized State state() {
        return state;
    }

    public boolean isAlive() {
        return !ended.isDone();
    }

    /** Its latest line that matters. Once a game has ended it is the result, and after a failure the reason. */
    public synchronized String news() {
        return news;
    }

    public synchronized String log() {
        return String.join("\n", log);
    }

    /** Asks it to leave, and kills it if it has not within a few seconds. */
    public synchronized void stop() {
        Process running = process;
        if (state == State.RUNNING && running != null) {
            state = State.STOPPING;
            Jvm.askToLeave(running);
            CompletableFuture.delayedExecutor(SECONDS_TO_LEAVE, TimeUnit.SECONDS)
                    .execute(running::destroyForcibly);
            onChange.run();
        }
    }

    public State awaitEnd() {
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

    /** A game prints events, which the log has as commentary. */
    private synchronized void hear(String line) {
        Optional<Json> event = command.kind().isGame() ? Json.parse(line) : Optional.empty();
        if (log.size() == LINES_KEPT) {
            log.removeFirst();
        }
        log.addLast(event.map(row -> row.text("clock") + row.text("text")).orElse(line));
        event.ifPresent(outcome::hear);
        if (!line.isBlank() && event.filter(outcome::isDetail).isEmpty()) {
            news = event.map(row -> row.text("text")).orElseGet(() -> sentence(line));
        }
        onChange.run();
    }

    private synchronized void end(int status) {
        boolean failed = status != 0 && state == State.RUNNING;
        boolean gaveItsReason = status <= 2 && !log.isEmpty();
        if (failed && !gaveItsReason) {
            news = "It crashed or was killed (status " + status + ").";
        } else if (!failed && command.kind().isGame()) {
            news = outcome.summary();
        } else if (!failed && log.isEmpty()) {
            news = "";
        }
        state = failed ? State.FAILED : State.ENDED;
        ended.complete(state);
        onChange.run();
    }

    private static String sentence(String line) {
        return line.startsWith(REMARK) ? Words.capital(line.substring(REMARK.length())) : line.strip();
    }
}
