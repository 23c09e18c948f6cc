package squash.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A process on a host of the LAN, with each line that it has printed and when. Times are System.nanoTime(). */
final class Guest {
    private static final long PATIENCE_SECONDS = 90;

    private final List<String> command;
    private final Process process;
    private final List<Printed> lines = new ArrayList<>();
    private boolean ended;

    private record Printed(long at, String text) {}

    /** A shell prints the first line, so that the time taken to enter the host is not counted as the command's. */
    Guest(int host, List<String> command) throws IOException {
        this.command = command;
        var whole = new ArrayList<>(List.of("on", Integer.toString(host), "sh", "-c", "echo began; exec \"$@\"", "sh"));
        whole.addAll(command);
        process = new ProcessBuilder(whole).redirectErrorStream(true).start();
        var reader = new Thread(this::read);
        reader.setDaemon(true);
        reader.start();
    }

    /** When it first printed a line that contains this text. */
    synchronized long await(String text) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        for (int next = 0; true; next++) {
            while (next == lines.size()) {
                if (ended || System.nanoTime() > deadline) {
                    throw new IllegalStateException(command + " never printed \"" + text + "\", but "
                            + lines.subList(Math.max(0, next - 10), next));
                }
                wait(1000);
            }
            if (lines.get(next).text().contains(text)) {
                return lines.get(next).at();
            }
        }
    }

    Guest ready() throws InterruptedException {
        await("ready");
        return this;
    }

    /** From its start to the first line with this text. */
    double millisTo(String text) throws InterruptedException {
        return (await(text) - await("began")) / 1e6;
    }

    /** Closes its input, waits for its end, and gives the numbers on each line that starts with this word. */
    synchronized List<List<Long>> report(String word) throws IOException, InterruptedException {
        process.getOutputStream().close();
        await(word + " ");
        awaitEnd();
        return lines.stream()
                .filter(line -> line.text().startsWith(word + " "))
                .map(line -> Stream.of(line.text().split(" ", -1))
                        .skip(1)
                        .map(Long::valueOf)
                        .toList())
                .toList();
    }

    synchronized void awaitEnd() throws InterruptedException {
        while (!ended) {
            wait();
        }
    }

    /** Lets it clean up. */
    void stop() throws InterruptedException {
        process.destroy();
        process.waitFor();
    }

    void kill() throws InterruptedException {
        process.destroyForcibly().waitFor();
    }

    /** From the scheduler's own count for each thread, which is finer than the process's ticks of 10 ms. */
    long cpuNanos() {
        try (Stream<Path> threads = Files.list(proc("task"))) {
            return threads.mapToLong(thread -> number(thread.resolve("schedstat"), "", 0))
                    .sum();
        } catch (IOException gone) {
            throw new UncheckedIOException(gone);
        }
    }

    double residentMegabytes() {
        return number(proc("status"), "VmRSS:", 1) / 1024.0;
    }

    /** All that its host has sent, Ethernet headers included. */
    long bytesSent() {
        return number(proc("net/dev"), "eth0:", 9);
    }

    private Path proc(String file) {
        return Path.of("/proc/" + process.pid(), file);
    }

    /** A field of the line that starts like this; 0 for a thread that has just ended. */
    private long number(Path file, String start, int field) {
        try {
            return Files.readAllLines(file).stream()
                    .map(String::strip)
                    .filter(line -> line.startsWith(start))
                    .mapToLong(line -> Long.parseLong(line.split("\\s+", -1)[field]))
                    .findFirst()
                    .orElseThrow();
        } catch (IOException gone) {
            if (process.isAlive()) {
                return 0;
            }
            throw new UncheckedIOException(gone);
        }
    }

    private void read() {
        try (BufferedReader output = process.inputReader()) {
            for (String text = output.readLine(); text != null; text = output.readLine()) {
                add(new Printed(System.nanoTime(), text));
            }
        } catch (IOException killed) {
            add(new Printed(System.nanoTime(), killed.toString()));
        } finally {
            end();
        }
    }

    private synchronized void add(Printed line) {
        lines.add(line);
        notifyAll();
    }

    private synchronized void end() {
        ended = true;
        notifyAll();
    }
}
