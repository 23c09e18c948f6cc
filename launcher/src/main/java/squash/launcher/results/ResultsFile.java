package squash.launcher.results;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import squash.view.settings.Settings;

/**
 * The user's results. Rows are only ever added, under a lock, so neither a crash nor another game loses one. While that
 * is not safe, as when Excel has the file open or it cannot be read, they wait in a file beside it.
 */
public record ResultsFile(Path path) {
    /** A file in which rows wait may be opened or spoilt in its turn. */
    private static final int WAITING_FILES = 9;

    /** Beside the settings. */
    public static ResultsFile usual() {
        return new ResultsFile(Settings.usualFile().resolveSibling("results.csv"));
    }

    /**
     * Each player's record against each opponent and level, summed as the file is read. With no file it is empty. What
     * cannot be counted gives a line of complaint.
     * @throws IOException with a sentence for the user
     */
    public List<OpponentRecord> records(Consumer<String> complaints) throws IOException {
        var undone = new HashSet<String>();
        List<OpponentRecord> all = sum(undone, complaints);
        // A match is undone by a row that may come anywhere, and so only a second reading can leave it out.
        return undone.isEmpty() ? all : sum(undone, saidAlready -> {});
    }

    private List<OpponentRecord> sum(Set<String> undone, Consumer<String> complaints) throws IOException {
        var sums = new ResultSums(undone, complaints);
        // In this order, rows that another game is moving across are seen at least once.
        var waiting = new LinkedHashMap<Object, Runnable>();
        readWaiting(
                log -> (row, number) -> waiting.putIfAbsent(row.identity(), () -> sums.add(row, number, log.path())),
                complaints);
        try {
            new ResultsLog(path).read((row, number) -> {
                waiting.remove(row.identity());
                sums.add(row, number, path);
            });
        } catch (IOException failure) {
            throw waiting.isEmpty()
                    ? failure
                    : new IOException(failure.getMessage() + " Newer results wait in a file beside it.", failure);
        }
        waiting.values().forEach(Runnable::run);
        return sums.finish();
    }

    /**
     * Adds these after any that were waiting. It gives a line of complaint if they have to wait too.
     *
     * @throws IOException with a sentence for the user, if they are saved nowhere
     */
    void add(List<ResultRow> results, Consumer<String> complaints) throws IOException {
        // A file lock keeps other processes out, but not other threads.
        synchronized (ResultsFile.class) {
            try (FileChannel lock = openLock()) {
                lock.lock();
                var rows = new ArrayList<ResultRow>();
                List<ResultsLog> moving = readWaiting(log -> (row, number) -> rows.add(row), complaints);
                rows.addAll(results);
                try {
                    new ResultsLog(path).add(rows);
                } catch (IOException unsafe) {
                    complaints.accept(unsafe.getMessage() + " The result waits in "
                            + putAside(results, unsafe).getFileName() + ".");
                    return;
                }
                // One that cannot be deleted does no harm, since no match counts twice.
                moving.forEach(log -> log.path().toFile().delete());
            }
        }
    }

    private FileChannel openLock() throws IOException {
        try {
            Files.createDirectories(path.toAbsolutePath()
                    .resolveSibling("")
                    .toFile()
                    .getCanonicalFile()
                    .toPath());
            return FileChannel.open(
                    path.resolveSibling(".results.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException failure) {
            throw ResultsLog.failure("write", path, failure);
        }
    }

    /** In the first file that takes them, or else in a new one. */
    private Path putAside(List<ResultRow> results, IOException cause) throws IOException {
        for (ResultsLog log : waiting()) {
            boolean isNew = !log.exists();
            try {
                if (isNew) {
                    log.createLike(new ResultsLog(path));
                }
                log.add(results);
                return log.path();
            } catch (IOException refused) {
                if (isNew) {
                    break;
                }
            }
        }
        throw cause;
    }

    /** Returns the files that could be read, and passes on the rows of those alone. */
    private List<ResultsLog> readWaiting(
            Function<ResultsLog, ObjIntConsumer<ResultRow>> readers, Consumer<String> complaints) {
        var whole = new ArrayList<ResultsLog>();
        for (ResultsLog log : waiting().stream().filter(ResultsLog::exists).toList()) {
            try {
                log.read((row, number) -> {});
                log.read(readers.apply(log));
                whole.add(log);
            } catch (IOException failure) {
                complaints.accept(failure.getMessage() + " Its results are left out.");
            }
        }
        return whole;
    }

    /** "results-waiting.csv", "results-waiting-2.csv" and so on. */
    private List<ResultsLog> waiting() {
        String stem = path.toFile().getName().replaceFirst("(?i)\\.csv$", "") + "-waiting";
        return IntStream.rangeClosed(1, WAITING_FILES)
                .mapToObj(number ->
                        new ResultsLog(path.resolveSibling(stem + (number == 1 ? "" : "-" + number) + ".csv")))
                .toList();
    }
}
