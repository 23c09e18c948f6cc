package squash.launcher.rig;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionTimeoutException;

/**
 * A running process. Its output stays in a folder under {@code target/runs}, and a wait that fails shows the end of it.
 */
public final class Run implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(90);
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Process process;
    private final Path folder;

    Run(ProcessBuilder builder, Path folder) throws IOException {
        this.folder = folder;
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
        return lines("out");
    }

    public List<String> err() {
        return lines("err");
    }

    /** Standard output so far, as JSON. */
    public List<JsonNode> json() {
        return out().stream().map(Run::parse).toList();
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
        await("an event \"" + kind + '"', () -> events(kind).stream().anyMatch(wanted));
        return events(kind).stream().filter(wanted).findFirst().orElseThrow();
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

    /** Returns the exit status. */
    public int awaitExit() {
        await("its end", () -> !process.isAlive());
        return process.exitValue();
    }

    /** Sends SIGTERM, and returns the exit status. */
    public int stop() {
        handle().destroy();
        return awaitExit();
    }

    /** Sends SIGKILL. */
    public void kill() {
        process.destroyForcibly().onExit().join();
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

    private List<String> lines(String stream) {
        try {
            String text = new String(Files.readAllBytes(folder.resolve(stream)), StandardCharsets.UTF_8);
            return text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static JsonNode parse(String line) {
        try {
            return JSON.readTree(line);
        } catch (IOException e) {
            throw new AssertionError("Not JSON: " + line, e);
        }
    }
}
