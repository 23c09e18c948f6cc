package squash.launcher.results;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.view.settings.Settings;

/**
 * The user's results. A writer holds a lock, and swaps in a whole new file once that is on the disk, so neither a crash
 * nor another game loses a row. While the file cannot be changed, as when Excel has it open, rows wait in a second one.
 */
public record ResultsFile(Path path) {
    private static final int MAX_BYTES = 16 << 20;

    /** Beside the settings. */
    public static ResultsFile usual() {
        return new ResultsFile(Settings.usualFile().resolveSibling("results.csv"));
    }

    /**
     * The record against each opponent and level: people first, by name, and then bots by level. With no file it is
     * empty. Each row that cannot be counted gives a line of complaint.
     *
     * @throws IOException with a sentence for the user
     */
    public List<OpponentRecord> records(Consumer<String> complaints) throws IOException {
        // In this order, rows that another game is moving across are seen at least once.
        ResultsCsv waiting = read(waiting());
        ResultsCsv csv = read(path);
        csv.addAll(waiting.results().values());
        var record = new TreeMap<OpponentRecord, OpponentRecord>(Comparator.comparingInt(OpponentRecord::level)
                .thenComparing(OpponentRecord::opponent, String.CASE_INSENSITIVE_ORDER));
        csv.results().forEach((row, result) -> recordOf(
                        result, why -> complaints.accept("row " + row + " of " + path + " is left out: " + why + "."))
                .ifPresent(one -> record.merge(one, one, OpponentRecord::plus)));
        return List.copyOf(record.values());
    }

    /** Gives a line of complaint if the row has to wait. */
    void add(ResultRow result, Consumer<String> complaints) throws IOException {
        Files.createDirectories(path.toAbsolutePath().getParent());
        // A file lock keeps other processes out, but not other threads.
        synchronized (ResultsFile.class) {
            try (var lock = FileChannel.open(
                    path.resolveSibling(".results.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                ResultsCsv waiting = read(waiting());
                waiting.addAll(List.of(result));
                try {
                    ResultsCsv csv = read(path);
                    csv.addAll(waiting.results().values());
                    swap(path, csv);
                } catch (IOException busy) {
                    swap(waiting(), waiting);
                    complaints.accept(busy.getMessage() + " The result waits in "
                            + waiting().getFileName() + ".");
                    return;
                }
                Files.deleteIfExists(waiting());
            }
        }
    }

    private Path waiting() {
        return path.resolveSibling("results-waiting.csv");
    }

    private static Optional<OpponentRecord> recordOf(ResultRow result, Consumer<String> whyNot) {
        String opponent =
                Normalizer.normalize(SpreadsheetText.unguarded(result.cell(ResultRow.OPPONENT)), Normalizer.Form.NFC);
        String outcome = result.cell(ResultRow.RESULT);
        String level = result.cell(ResultRow.LEVEL);
        int won = outcome.equalsIgnoreCase(ResultRow.WON) ? 1 : 0;
        if (won == 0 && !outcome.equalsIgnoreCase(ResultRow.LOST)) {
            whyNot.accept("its result is \"" + outcome + "\", and not won or lost");
        } else if (!level.matches("([1-5]([.,]0+)?)?")) {
            whyNot.accept("its level is \"" + level + "\", and not 1 to 5 or empty");
        } else if (opponent.isEmpty()) {
            whyNot.accept("it names no opponent");
        } else {
            return Optional.of(new OpponentRecord(opponent, level.isEmpty() ? 0 : level.charAt(0) - '0', won, 1 - won));
        }
        return Optional.empty();
    }

    private static ResultsCsv read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new IOException("it is larger than " + (MAX_BYTES >> 20) + " MB");
            }
            return ResultsCsv.of(bytes);
        } catch (NoSuchFileException none) {
            return ResultsCsv.of(new byte[0]);
        } catch (IOException failure) {
            throw new IOException("cannot read " + file + " (" + causeOf(failure) + ").", failure);
        }
    }

    private static void swap(Path file, ResultsCsv csv) throws IOException {
        try {
            Path real = Files.exists(file) ? file.toRealPath() : file;
            Path fresh = Files.write(real.resolveSibling(".results.new"), csv.bytes());
            try (var written = FileChannel.open(fresh, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            Files.move(fresh, real, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            throw new IOException("cannot write " + file + " (" + causeOf(failure) + ").", failure);
        }
    }

    private static @Nullable String causeOf(IOException failure) {
        return failure instanceof FileSystemException refused
                ? Objects.requireNonNullElse(refused.getReason(), "access is denied")
                : failure.getMessage();
    }
}
