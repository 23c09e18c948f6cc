package squash.launcher.results;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import squash.launcher.system.Failure;
import squash.sim.court.Id;
import squash.sim.court.Names;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Tournament;
import squash.view.settings.Settings;

/** The folder of tournaments. A file's name ends in its tournament's id, so none ever takes the place of another. */
public record TournamentFiles(Path folder) {
    private static final String ENDING = ".csv";

    /** Many times the largest tournament. */
    private static final int MAX_BYTES = 1 << 20;

    /** Beside the settings. */
    public static TournamentFiles usual() {
        return new TournamentFiles(Settings.usualFile().resolveSibling("tournaments"));
    }

    /** The newest first. */
    public List<Path> all() {
        File[] files = folder.toFile().listFiles(file -> file.getName().endsWith(ENDING));
        // The times are read once, since a tournament that is on would change its place during the sort.
        return Stream.of(files == null ? new File[0] : files)
                .map(file -> Map.entry(file.toPath(), -file.lastModified()))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    public static String titleOf(Path file) {
        return file.toFile().getName().replaceFirst("^[0-9-]{10} ", "").replaceFirst("( [0-9a-f]{8})?\\.csv$", "");
    }

    /** Its places are vacant. If it cannot be read, the command fails with the cause. */
    public static Tournament read(String file) {
        try (InputStream bytes = new FileInputStream(file)) {
            return TournamentCsv.read(StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes.readNBytes(MAX_BYTES)))
                    .toString());
        } catch (CharacterCodingException notUtf8) {
            throw Failure.of("cannot read " + file + ": it is not UTF-8 text. Save it as \"CSV UTF-8\".");
        } catch (FileNotFoundException missing) {
            throw Failure.of(
                    "cannot read " + missing.getMessage() + ". Tournaments are kept in " + usual().folder + ".");
        } catch (IOException unreadable) {
            throw Failure.of("cannot read " + file + ": " + unreadable.getMessage() + ".");
        }
    }

    /** In one step, so that neither a crash nor another process of the tournament leaves half a file. */
    Path save(Id id, Draw draw, LocalDate today) throws IOException {
        String end = " " + id + ENDING;
        String title = Names.tidy(
                draw.tournament().terms().name().replaceAll("[^\\p{L}\\p{N}' -]", "_"), Names.MAX_TITLE_BYTES);
        Path file = all().stream()
                .filter(old -> old.toString().endsWith(end))
                .findFirst()
                .orElseGet(() -> named(today + " " + title + end));
        Path draft = Files.createTempFile(Files.createDirectories(folder), ".", ".tmp");
        try {
            Files.writeString(draft, TournamentCsv.textOf(draw), StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            return Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Some systems are set to file names in ASCII. */
    private Path named(String name) {
        try {
            return folder.resolve(name);
        } catch (InvalidPathException notThere) {
            return folder.resolve(name.replaceAll("[^ -~]", "_"));
        }
    }
}
