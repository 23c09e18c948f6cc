package squash.launcher.rig;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionTimeoutException;

/**
 * A running process. Its output stays in a folder under {@code target/runs}, and a wait that fails shows the end of it.
 */
public final class Run implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private final Process process;
    private final Path folder;
    private final Output out;
    private final Output err;

    Run(ProcessBuilder builder, Path folder) throws IOException {
        this.folder = folder;
        out = new Output(folder.resolve("out"));
        err = new Output(folder.resolve("err"));
        process = builder.directory(folder.toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile())
                .start();
    }

    public ProcessHandle handle() {
        return process.toHandle();
    }

    /** Its working directory. */
    public Path folder() {
        return folder;
    }

    /** The whole lines of standard output so far. */
    public List<String> out() {
        return out.lines();
    }

    public List<String> err() {
        return err.lines();
    }

    /** Standard output so far, as JSON. */
    public List<JsonNode> json() {
        return out.json();
    }

    /** The events so far that are of these kinds, in order. */
    public List<JsonNode> events(String... kinds) {
        return json().stream()
                .filter(line -> List.of(kinds).contains(line.path("event").asText()))
                .toList();
    }

    public JsonNode awaitEvent(String kind) {
        return awaitEvent(kind, event -> true);
    }

    public JsonNode awaitEvent(String kind, Predicate<JsonNode> wanted) {
        return awaitValue(
                "an event \"" + kind + '"',
                () -> events(kind).stream().filter(wanted).findFirst());
    }

    public void awaitOut(String text) {
        await('"' + text + '"', () -> out().stream().anyMatch(line -> line.contains(text)));
    }

    public void awaitErr(String text) {
        await('"' + text + '"', () -> err().stream().anyMatch(line -> line.contains(text)));
    }

    /** Waits until the condition holds, and fails at once if the process ends without that. */
    public void await(String what, Callable<Boolean> condition) {
        try {
            Awaitility.await()
                    .atMost(PATIENCE)
                    .pollDelay(Duration.ZERO)
                    .pollInterval(Duration.ofMillis(100))
                    .pollInSameThread()
                    .until(() -> {
                        boolean ended = !process.isAlive();
                        boolean holds = condition.call();
                        assertThat(holds || !ended)
                                .withFailMessage(() -> "It ended before " + what + ": " + this)
                                .isTrue();
                        return holds;
                    });
        } catch (ConditionTimeoutException e) {
            throw new AssertionError("Waited in vain for " + what + ": " + this, e);
        }
    }

    public <T> T awaitValue(String what, Supplier<Optional<T>> look) {
        var found = new AtomicReference<T>();
        await(what, () -> {
            look.get().ifPresent(found::set);
            return found.get() != null;
        });
        return found.get();
    }

    /** Returns the exit status. Joining a future instead would make JUnit's pool start one more test meanwhile. */
    public int awaitExit() {
        try {
            assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                    .withFailMessage(() -> "Waited in vain for its end: " + this)
                    .isTrue();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError("Interrupted while waiting for its end: " + this, e);
        }
        return process.exitValue();
    }

    /** A line on its standard input. */
    public void type(String line) {
        try {
            process.getOutputStream().write((line + "\n").getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
        } catch (IOException ended) {
            throw new UncheckedIOException(toString(), ended);
        }
    }

    /** Sends SIGTERM, and returns the exit status. */
    public int stop() {
        handle().destroy();
        return awaitExit();
    }

    /** Sends SIGKILL. */
    public void kill() {
        process.destroyForcibly();
        awaitExit();
    }

    @Override
    public void close() {
        var descendants = process.descendants().toList();
        kill();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    @Override
    public String toString() {
        return folder + "\n" + tail(out()) + "\n" + tail(err());
    }

    private static String tail(List<String> lines) {
        return String.join("\n", lines.subList(Math.max(0, lines.size() - 12), lines.size()));
    }
}
