package squash.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A process on a host of the LAN, with each line that it has printed and when. Times are System.nanoTime(). */
final class Guest {
    private static final long PATIENCE_SECONDS = 180;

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
    long await(String text) throws InterruptedException {
        return await(text, 1);
    }

    /** When it had printed this many lines that contain this text. */
    synchronized long await(String text, int times) throws InterruptedException {
        int seen = 0;
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        for (int next = 0; true; next++) {
            while (next == lines.size()) {
                if (ended || System.nanoTime() > deadline) {
                    throw new IllegalStateException(command + " never printed \"" + text + "\", but "
                            + lines.subList(Math.max(0, next - 10), next));
                }
                wait(1000);
            }
            if (lines.get(next).text().contains(text) && ++seen == times) {
                return lines.get(next).at();
            }
        }
    }

    synchronized List<String> linesWith(String text) {
        return lines.stream()
                .map(Printed::text)
                .filter(line -> line.contains(text))
                .toList();
    }

    List<String> events(String kind) {
        return linesWith("\"event\":\"" + kind + '"');
    }

    /** Types a line on its input. */
    void tell(String line) {
        new PrintStream(process.getOutputStream(), true, StandardCharsets.UTF_8).println(line);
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
        process.toHandle().destroy();
        process.waitFor();
    }

    void kill() throws InterruptedException {
        process.destroyForcibly().waitFor();
    }

    /** In steps of 10 ms, and with the threads that have ended. */
    long cpuNanos() {
        return process.info().totalCpuDuration().orElseThrow().toNanos();
    }

    double residentMegabytes() {
        return residentMegabytes(process.toHandle());
    }

    double residentMegabytesOfItsLargestChild() {
        return process.descendants().mapToDouble(Guest::residentMegabytes).max().orElseThrow();
    }

    /** The most that its largest process has held, and what the others hold that they share with nobody. */
    double peakMegabytes() {
        List<ProcessHandle> all = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .filter(one -> !Edition.makesAnArchive(one))
                .sorted(Comparator.comparingLong(one -> -number(one, "status", "VmHWM:", 1)))
                .toList();
        long own = all.stream()
                .skip(1)
                .mapToLong(one -> number(one, "status", "RssAnon:", 1))
                .sum();
        return (number(all.get(0), "status", "VmHWM:", 1) + own) / 1024.0;
    }

    double peakMegabytesAtItsEnd() throws InterruptedException {
        double peak = 0;
        while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
            try {
                peak = Math.max(peak, peakMegabytes());
            } catch (UncheckedIOException | NoSuchElementException ignored) {
                // One of its processes ended meanwhile.
            }
        }
        if (process.exitValue() != 0) {
            throw new IllegalStateException(command + " failed: " + linesWith(""));
        }
        return peak;
    }

    boolean hasThread(String name) throws IOException, InterruptedException {
        return Hosts.run("ps", "-T", "-o", "comm=", "-p", Long.toString(process.pid()))
                .lines()
                .anyMatch(name::equals);
    }

    private static double residentMegabytes(ProcessHandle process) {
        return number(process, "status", "VmRSS:", 1) / 1024.0;
    }

    /** All that its host has sent, Ethernet headers included. */
    long bytesSent() {
        return number(process.toHandle(), "net/dev", "eth0:", 9);
    }

    /** A field of the line that starts like this, in a file of /proc. */
    private static long number(ProcessHandle process, String file, String start, int field) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid(), file)).stream()
                    .map(String::strip)
                    .filter(line -> line.startsWith(start))
                    .mapToLong(line -> Long.parseLong(line.split("\\s+", -1)[field]))
                    .findFirst()
                    .orElseThrow();
        } catch (IOException gone) {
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
